"""Six visitors to sort into the four cells."""

from functools import cache
from typing import NamedTuple

from ...metrics import Matrix
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text.words import Words
from ...widgets.choice import Choice, show_me, show_me_view
from ...widgets.drawings import visitor
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.rates import readout
from ...widgets.sentence import sentence_view

say, html = Words(__file__), Templates(__file__)
QUEUE = ("tn", "tp", "fp", "tn", "fn", "tp")


class Sorted(NamedTuple):
    done: int = 0
    wrong: str | None = None  # the cell that was just tried in vain

    @property
    def id(self) -> str:
        """As released links number it."""
        return str(5 * self.done + (None, *CELLS).index(self.wrong))

    def after(self, cell: str) -> "Sorted":
        if self.done == len(QUEUE):
            return self
        return Sorted(self.done + 1) if cell == QUEUE[self.done] else Sorted(self.done, cell)


def _sentence(story: Story, state: Sorted) -> str:
    done, wrong = state
    if done == len(QUEUE):
        return say("sort.done", total=done)
    told = say.table("visitors")[done]
    if wrong:
        return say(
            "sort.wrong",
            story=told,
            cell_who=story.who(wrong).many,
            cell_decision=story.decision(wrong),
        )
    ask = say("sort.ask", story=told, number=done + 1, total=len(QUEUE))
    return f"{say('sort.right')} {ask}" if done else ask


@cache
def sorting(story: Story) -> Scene:
    def frame(sorted: Sorted) -> Frame:
        done = sorted.done
        queue = {
            f"visitor{n}": "done" if n < done else "now" if n == done else "waiting"
            for n in range(len(QUEUE))
        }
        return (
            readout(Matrix(**{cell: QUEUE[:done].count(cell) for cell in CELLS}), story, ())
            | queue
            | {f"{cell}.next": sorted.after(cell).id for cell in CELLS}
            | show_me(Sorted(done + 1).id, Sorted().id, is_solved=done == len(QUEUE))
            | {"sentence": _sentence(story, sorted), "verdict": "wrong" if sorted.wrong else ""}
        )

    states = [Sorted(), *(Sorted(n).after(cell) for n in range(len(QUEUE)) for cell in CELLS)]
    people = [visitor(3 * look) for look in range(len(QUEUE))]
    queue = html("queue", people=people, sentence=sentence_view(state="verdict"))
    cells = piles_view(
        story,
        room=dict.fromkeys(CELLS, 2),
        height=20.5,
        phone_height=13.5,
        codes=False,
        choice="sorted",
    )
    return Scene(
        [Choice("sorted", {state.id: state for state in states})],
        each(frame),
        wide=[queue, cells, show_me_view("sorted")],
    )
