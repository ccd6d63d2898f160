from threshold_lab.metrics import grid
from threshold_lab.widgets.slider import Slider, slider_view


def test_an_extra_stop_leaves_the_ticks_round():
    stops = sorted([*grid(0, 1, 0.01), 0.08408])
    assert list(Slider("t", "", stops, 0.5).ticks().values()) == ["0", "0.25", "0.5", "0.75", "1"]


def test_a_slider_without_ticks_names_the_ends_of_its_scale():
    assert 'data-from="1" data-to="50"' in slider_view(Slider("t", "", [1, 5, 50], 5))


def test_only_an_uneven_scale_names_its_middle():
    assert 'data-to="1000">5<' in slider_view(Slider("t", "", [0, 1, 5, 50, 1000], 5, str))
    assert 'data-to="100"><' in slider_view(Slider("t", "", [0, 25, 50, 75, 100], 50, str))
