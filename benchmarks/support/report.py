"""Print results."""

from collections.abc import Sequence


def table(*rows: Sequence[str]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        print(name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="   ")
    print()


def target(goal: str, found: str, is_met: bool) -> None:
    print(f"{'met   ' if is_met else 'MISSED'}  {goal}: {found}")
