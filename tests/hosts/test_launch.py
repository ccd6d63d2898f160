"""The command's flags. The interfaces and Streamlit are mocks, so nothing listens."""

import os
import socket
import sys
import tomllib
from types import SimpleNamespace
from unittest.mock import Mock, patch

import psutil
import pytest
from streamlit import net_util
from streamlit.testing.v1.util import patch_config_options
from streamlit.web import bootstrap
from streamlit.web.server.server_util import is_url_from_allowed_origins

from harness.server import ROOT
from threshold_lab import launch
from threshold_lab.hosts.streamlit import process

CONFIG = tomllib.loads((ROOT / ".streamlit/config.toml").read_text(encoding="utf-8"))
LOOK_UPS = ("get_internal_ip", "get_external_ip")
INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "169.254.3.4",
    "unplugged": "10.0.0.9",
    "wlan0": "192.168.1.20",
}


@pytest.fixture
def start(monkeypatch):
    """Runs the command, and returns Streamlit's options and the address for links."""

    def start(*flags, interfaces=INTERFACES, hardware=(), **env):
        six = SimpleNamespace(family=socket.AF_INET6, address="fe80::1%wlan0")
        addresses = {
            name: [six, SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in interfaces.items()
        }
        for name, address in hardware:
            addresses[name].append(SimpleNamespace(family=psutil.AF_LINK, address=address))
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
        monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
        monkeypatch.setattr("psutil.net_if_stats", lambda: states)
        monkeypatch.setattr("streamlit.web.cli.main", streamlit := Mock())
        monkeypatch.setattr(sys, "argv", ["threshold-lab", *flags])
        with patch.dict(os.environ, env, clear=True):
            launch.main()
            url = os.environ.get("THRESHOLD_LAB_URL")
        verb, script, *passed = streamlit.call_args.args[0]
        assert (verb, script) == ("run", str(ROOT / "app.py"))
        return dict(zip(passed[::2], passed[1::2], strict=True)), url

    return start


def test_without_the_flag_the_app_stays_on_loopback(start, capsys):
    assert start() == ({}, None)
    assert capsys.readouterr().out == ""
    assert CONFIG["server"]["address"] == "127.0.0.1"


def test_class_listens_on_the_network_and_says_where(start, capsys):
    options, url = start("--class")
    assert (options["--server.address"], options["--server.port"]) == ("0.0.0.0", "8501")
    assert url == "http://192.168.1.20:8501/"
    warning, address, others = capsys.readouterr().out.splitlines()
    assert "anyone on it can open the app" in warning
    assert address == f"Students open {url}"
    assert others.endswith("one of: http://172.17.0.1:8501/")


@pytest.mark.parametrize("real", ["Wi-Fi", "WLAN", "Ethernet", "en0", "en7", "wlp3s0"])
def test_class_prefers_a_real_network_to_a_virtual_machines(start, real):
    virtual = (
        *("VirtualBox Host-Only Network", "VMware Network Adapter VMnet8", "Parallels Shared"),
        *("vEthernet (Default Switch)", "vEthernet (WSL)", "Ethernet 2"),
        *("vboxnet0", "vmnet1", "vnic0", "vmenet0", "bridge100"),
    )
    interfaces = {name: f"10.0.{number}.1" for number, name in enumerate(virtual)}
    hardware = [("Ethernet 2", "0A-00-27-00-00-0C"), (real, "3C-22-FB-00-00-01")]
    _, url = start("--class", interfaces=interfaces | {real: "198.51.100.7"}, hardware=hardware)
    assert url == "http://198.51.100.7:8501/"


def test_class_prefers_the_wifi_to_an_adapter_it_knows_nothing_of(start):
    _, url = start("--class", interfaces={"Ethernet 3": "10.0.0.1", "Wi-Fi": "192.168.1.20"})
    assert url == "http://192.168.1.20:8501/"


def test_streamlits_welcome_asks_no_outside_host_for_the_address(monkeypatch):
    """It is printed before the app is loaded, so only the config can prevent that."""
    for name in LOOK_UPS:
        monkeypatch.setattr(net_util, name, Mock(side_effect=AssertionError(name)))
    ours = {"browser.serverAddress": CONFIG["browser"]["serverAddress"]}
    with patch_config_options(ours | {"server.address": "0.0.0.0", "server.headless": True}):
        bootstrap._print_url(is_running_hello=False)


def test_a_foreign_origin_asks_no_outside_host_for_the_address(monkeypatch):
    look_ups = {name: Mock(return_value="192.0.2.1") for name in LOOK_UPS}
    for name, look_up in look_ups.items():
        monkeypatch.setattr(net_util, name, look_up)
    process.never_look_up_addresses()
    assert not is_url_from_allowed_origins("http://elsewhere.example")
    assert [name for name, look_up in look_ups.items() if look_up.called] == []


@pytest.mark.parametrize(
    ("flags", "env", "url"),
    [
        (["--server.port", "8600"], {}, "http://192.168.1.20:8600/"),
        ([], {"STREAMLIT_SERVER_PORT": "8700"}, "http://192.168.1.20:8700/"),
        (["--server.baseUrlPath", "/stats/"], {}, "http://192.168.1.20:8501/stats/"),
        (["--server.address", "172.17.0.1"], {}, "http://172.17.0.1:8501/"),
        (["--url", "https://lab.example/stats"], {}, "https://lab.example/stats/"),
    ],
)
def test_the_address_follows_the_other_flags(start, flags, env, url):
    assert start("--class", *flags, **env)[1] == url


def test_url_alone_changes_the_links_but_not_who_can_connect(start):
    assert start("--url", "https://lab.example") == ({}, "https://lab.example/")


@pytest.mark.parametrize("url", ["192.168.1.20:8501", "ftp://lab.example", "http://a.example?b=1"])
def test_a_url_that_cannot_start_a_link_is_refused(start, capsys, url):
    with pytest.raises(SystemExit):
        start("--url", url)
    assert "give a whole address" in capsys.readouterr().err


def test_class_needs_a_network(start):
    with pytest.raises(SystemExit, match="on no network"):
        start("--class", interfaces={"lo": "127.0.0.1"})


def test_class_does_not_promise_a_network_while_bound_to_loopback(start, capsys):
    flags, _ = start("--class", "--server.address", "127.0.0.1")
    assert flags["--server.address"] == "127.0.0.1"
    assert "Listening on 127.0.0.1 only" in capsys.readouterr().out
