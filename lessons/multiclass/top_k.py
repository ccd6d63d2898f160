"""A few images with the model's ten guesses in order, of which the first k count."""

from functools import cache

import numpy as np

from ...metrics import ratio, top_k_accuracy, true_class_rank
from ...teaching.scenarios import digits
from ...teaching.text.words import Words
from ...widgets import drawings
from ...widgets.bars import bar, bars_view
from ...widgets.gallery import digit_view, digits_credit, gallery_view, shelf
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.slider import Slider, slider_view

say, html = Words(__file__), Templates(__file__)
PLACES = (1, 2, 4)  # of the truth, in the images that are shown with their guesses


@cache
def top_k() -> Scene:
    truth, scores = digits.truth(), digits.scores("forest")
    ranks, answers = true_class_rank(truth, scores), scores.shape[1]
    nearly_right = np.argsort(ranks, kind="stable")
    slider = Slider("k", say("k"), range(1, answers + 1), 1)

    def frame(k: float) -> Frame:
        verdicts = {place: "right" if place <= k else "wrong" for place in PLACES}
        return (
            bar("top", top_k_accuracy(truth, scores, int(k)))
            | bar("blind", ratio(k, answers))
            | shelf("wrong", nearly_right[ranks[nearly_right] > k])
            | {"allowed": ratio(k, answers)}
            | {f"verdict{place}": verdict for place, verdict in verdicts.items()}
            | {f"said{place}": say(f"guesses.{verdict}") for place, verdict in verdicts.items()}
        )

    def example(place: int) -> dict[str, object]:
        image = int(np.argmax(ranks == place))
        # A tie counts against the truth, as in its rank.
        guesses = np.lexsort((np.arange(answers) == truth[image], -scores[image]))
        return {"image": digit_view(image), "guesses": guesses.tolist(), "place": place}

    shown = (n for k in slider.values for n in frame(k)["wrong"])
    captions = {n: say("guesses.actual", digit=truth[n]) for n in shown}
    bars = bars_view(
        {"top": say("guesses.model"), "blind": say("guesses.ferret")}, {"blind": "muted"}
    )
    views = [
        slider_view(slider),
        html("top_k", examples=map(example, PLACES), bars=bars, ferret=drawings.ferret()),
        gallery_view("wrong", say("guesses.still_wrong"), "ink", captions),
        digits_credit(),
    ]
    return Scene([slider], each(frame), wide=views)
