"""The twelve in order of their scores, and a rope to drag between them."""

from functools import cache

from ...teaching.scenarios.cases import Cases
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...widgets.lineup import gaps, lineup_frame, lineup_view
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider
from .visitors import MISTAKE, VISITORS, mistakes, say

html = Templates(__file__)
IN_LINE = sorted(VISITORS, key=lambda one: one.score)
THIEVES = [one.score for one in IN_LINE if one.steals]
CASES = Cases.of(THIEVES, [one.score for one in IN_LINE if not one.steals])
GAPS = gaps(CASES)


@cache
def rope_scene(story: Story, yours: int) -> Scene:
    """`yours` is the number of mistakes that the learner made at the door."""
    slider = Slider("threshold", say("threshold"), GAPS, GAPS[2])
    fewest = min(mistakes(CASES.at(gap)) for gap in GAPS)

    def frame(threshold: float) -> Frame:
        matrix = CASES.at(threshold)
        made = mistakes(matrix)
        verdict = "better" if made < yours else "same" if made == yours else "worse"
        return lineup_frame(CASES, threshold) | {
            "fn": display.count(matrix.fn),
            "fp": display.count(matrix.fp),
            "made": MISTAKE.counted(made),
            "verdict": say(f"verdict.{'best_' if made == fewest else ''}{verdict}"),
        }

    line = lineup_view(CASES, story, slider, [one.look for one in IN_LINE])
    scores = html("scores", story=story, yours=MISTAKE.counted(yours))
    main = [line, scores, sentence_view("verdict")]
    return Scene([slider], each(frame), main=main)
