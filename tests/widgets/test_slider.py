import re

from threshold_lab.metrics import grid
from threshold_lab.widgets.slider import Slider, slider_view


def test_an_extra_stop_leaves_the_ticks_round():
    stops = sorted([*grid(0, 1, 0.01), 0.08408])
    assert list(Slider("t", "", stops, 0.5).ticks().values()) == ["0", "0.25", "0.5", "0.75", "1"]


def scale_of(stops):
    """Each label under a plain slider, by its place as a percentage of the track."""
    html = slider_view(Slider("t", "", stops, stops[0], str))
    return {float(place): text for place, text in re.findall(r'left: ([\d.]+)%">([^<]+)<', html)}


def test_an_even_scale_names_only_its_ends():
    assert scale_of([0, 25, 50, 75, 100]) == {0: "0", 100: "100"}


def test_an_uneven_scale_names_stops_at_their_true_places():
    assert scale_of([0, 1, 5, 50, 1000]) == {0: "0", 25: "1", 50: "5", 75: "50", 100: "1000"}
    assert scale_of([1, 5, 50]) == {0: "1", 50: "5", 100: "50"}
    assert list(scale_of([2, 5, 10, 20, 30, 40, 50]).values()) == ["2", "10", "30", "50"]
