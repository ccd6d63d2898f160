"""A question that is answered by filling in a confusion matrix."""

from dataclasses import dataclass

from ...metrics import Matrix
from ..scenarios.story import CELLS, Story
from ..text import display
from ..text.words import say
from .question import Question, Slip, Verdict
from .typed_numbers import Unreadable, read_count


@dataclass(frozen=True, kw_only=True)
class FillMatrix(Question):
    """The answer is TN;FP;FN;TP."""

    kind = "matrix"
    story: Story
    matrix: Matrix

    @staticmethod
    def show(matrix: Matrix) -> str:
        return ", ".join(f"{c.upper()} {display.count(getattr(matrix, c))}" for c in CELLS)

    @property
    def key(self) -> str:
        return self.show(self.matrix)

    def routes(self) -> dict[Matrix, Slip]:
        m, s = self.matrix, self.story
        return {
            Matrix(tp=m.tp, fp=m.fn, fn=m.fp, tn=m.tn): Slip(
                say("matrix.mistakes", s=s), "fp-fn-swapped"
            ),
            Matrix(tp=m.tn, fp=m.fp, fn=m.fn, tn=m.tp): Slip(
                say("matrix.corner", s=s), "tp-top-left"
            ),
            m.swapped(): Slip(say("matrix.positive", s=s), "positive-means-good"),
        }

    @staticmethod
    def read(answer: str) -> Matrix:
        try:
            return Matrix(**dict(zip(CELLS, map(read_count, answer.split(";")), strict=True)))
        except ValueError as error:
            raise Unreadable(say("typed.cells")) from error

    def mark(self, answer: str) -> Verdict:
        return self.judge(self.read(answer))

    def judge(self, given: Matrix) -> Verdict:
        if given == self.matrix:
            return Verdict(self.show(given), True)
        off = [c.upper() for c in CELLS if getattr(given, c) != getattr(self.matrix, c)]
        recount = Slip(say("matrix.recount", cells=", ".join(off)))
        if given.total != self.matrix.total:
            cases = self.story.case.counted(self.matrix.total)
            recount = Slip(say("matrix.total", given=display.count(given.total), cases=cases))
        return Verdict(self.show(given), False, self.routes().get(given, recount))

    def traps(self) -> list[Verdict]:
        return [Verdict(self.show(wrong), False, slip) for wrong, slip in self.routes().items()]

    def tells_routes_apart(self) -> bool:
        return self.matrix.fp != self.matrix.fn and self.matrix.tp != self.matrix.tn
