"""The guards' shifts at their own thresholds: four cells to sort into, pick from and compare."""

from collections import Counter
from functools import cache

from markupsafe import Markup

from lessons.glossary import METRICS
from lessons.models import SHIFTS
from lessons.scenarios import STORE
from lessons.story import CELLS
from lessons.texts import say
from metrics import Matrix

from ..live import Frame, Scene, Slider
from ..markup import view
from ..readout import readout

LAYOUTS = {
    "rows": {"actual": "What was true", "predicted": "What was said"},
    "first": {"negative": "Negative", "positive": "Positive"},
}
QUEUE = ("tn", "tp", "fp", "tn", "fn", "tp")
VISITORS = [say(f"visitors.{n + 1}") for n in range(len(QUEUE))]


def _people(key: str = "", legend: bool = True) -> Markup:
    return view("grid", story=STORE, key=key, columns=50, rows=20, legend=legend)


def _show_me(state: int) -> Frame:
    return {"show_me": state, "show_me.text": "Show me" if state else "Start again"}


@cache
def compared(guards: tuple[str, ...], names: tuple[str, ...], as_matrix: bool = True) -> Scene:
    frame: Frame = {}
    groups = []
    for guard in guards:
        key = f"{guard}."
        frame |= readout(SHIFTS[guard], STORE, names, key)
        people = _people(key, legend=not as_matrix)
        counts = [view("matrix", story=STORE, key=key)] if as_matrix else []
        rates = view("rates", names=names, key=key)
        groups.append(view("group", title=guard, views=[people, *counts, rates]))
    return Scene([], lambda: frame, wide=[view("columns", views=groups)])


@cache
def naming() -> Scene:
    """The coworker's shift, with each cell's full name."""
    frame = readout(SHIFTS["Coworker"], STORE)
    matrix = view("matrix", story=STORE, spelled=True)
    return Scene([], lambda: frame, wide=[view("group", title="Coworker", views=[matrix])])


@cache
def your_matrix(rows: str = "", first: str = "") -> Scene:
    """Given a layout, the scene also has the switches that change it."""
    current = {"rows": rows, "first": first}
    switches = [
        view(
            "switch", label=param.capitalize(), param=param, options=options, current=current[param]
        )
        for param, options in LAYOUTS.items()
        if current[param]
    ]
    matrix = view(
        "matrix", story=STORE, transposed=rows == "predicted", reverse=first == "positive"
    )
    frame = readout(SHIFTS["You"], STORE)
    if switches:
        return Scene([], lambda: frame, main=[matrix], side=switches)
    return Scene([], lambda: frame, main=[_people()], side=[matrix])


def _sorting_sentence(done: int, wrong_cell: str | None) -> str:
    right, story = QUEUE[done], VISITORS[done]
    if wrong_cell:
        return say(
            "sort.wrong",
            story=story,
            who=STORE.who(right).one,
            decision=STORE.decision(right),
            cell_who=STORE.who(wrong_cell).many,
            cell_decision=STORE.decision(wrong_cell),
        )
    question = say("sort.ask", story=story, number=done + 1, total=len(QUEUE))
    return (
        f"{say('sort.right', outcome=STORE.outcome(QUEUE[done - 1]))} {question}"
        if done
        else question
    )


@cache
def sorting() -> Scene:
    """A state is how many are sorted, and which wrong cell was tried last (0 for none)."""
    tries = len(CELLS) + 1

    def frame(sorted: float) -> Frame:
        done, wrong = divmod(int(sorted), tries)
        seen = Counter(QUEUE[:done])
        counts = readout(Matrix(**{cell: seen[cell] for cell in CELLS}), STORE, ())
        queue = {
            f"visitor{n}": "done" if n < done else "now" if n == done else "waiting"
            for n in range(len(QUEUE))
        }
        shown = counts | queue | {"verdict": "wrong" if wrong else ""}
        if done == len(QUEUE):
            moves = {f"{cell}.next": int(sorted) for cell in CELLS}
            return shown | moves | _show_me(0) | {"sentence": say("sort.done", total=done)}
        moves = {f"{cell}.next": done * tries + n for n, cell in enumerate(CELLS, 1)}
        moves[f"{QUEUE[done]}.next"] = onward = (done + 1) * tries
        sentence = _sorting_sentence(done, CELLS[wrong - 1] if wrong else None)
        return shown | moves | _show_me(onward) | {"sentence": sentence}

    return Scene(
        [Slider("sorted", "", range(len(QUEUE) * tries + 1), 0)],
        frame,
        main=[view("queue", visitors=list(zip(QUEUE, VISITORS, strict=True)))],
        side=[
            view("sentence", state="verdict"),
            view("matrix", story=STORE, codes=False, button="sorted"),
            view("show_me", param="sorted"),
        ],
    )


@cache
def picking(name: str) -> Scene:
    """A state has one bit for each cell that is picked."""
    matrix, wanted = SHIFTS["You"], METRICS[name].whole_cells
    solution = sum(1 << CELLS.index(cell) for cell in wanted)

    def frame(picked: float) -> Frame:
        cells = [cell for bit, cell in enumerate(CELLS) if int(picked) >> bit & 1]
        extra = [cell for cell in cells if cell not in wanted]
        phrase = "extra" if extra else f"done_{name}" if cells == wanted else "missing"
        stray = (extra or wanted)[0]
        sentence = say(
            f"pick.{phrase if cells else 'none'}",
            picked=STORE.case.counted(sum(getattr(matrix, cell) for cell in cells)),
            who=STORE.who(stray).many,
            decision=STORE.decision(stray),
            wanted=say(f"pick.{name}").lower(),
            hits=matrix.tp,
            share=METRICS[name].show(getattr(matrix, name)),
        )
        return (
            readout(matrix, STORE, [name])
            | {f"{cell}.next": int(picked) ^ 1 << bit for bit, cell in enumerate(CELLS)}
            | {f"{cell}.picked": cell in cells for cell in CELLS}
            | _show_me(0 if cells == wanted else solution)
            | {"sentence": sentence, "lit": cells, "solved": "yes" if cells == wanted else "no"}
        )

    return Scene(
        [Slider("picked", "", range(2 ** len(CELLS)), 0)],
        frame,
        main=[_people()],
        side=[
            view("matrix", story=STORE, button="picked", toggles=True),
            view("sentence"),
            view("show_me", param="picked"),
            view("rates", names=[name], waits_for="solved"),
        ],
    )
