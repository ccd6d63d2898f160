"""How much a file may hold, and how it is turned away."""

from ..teaching.text.words import Words

say = Words(__file__)
MEGABYTES = 100  # packed or unpacked
BYTES = MEGABYTES * 2**20
ROWS = 2_000_000
COLUMNS = 200
CLASSES = 50
GROUPS = 12
ALL_MEGABYTES = 600  # all visitors' files together, waiting or open
READING_MEGABYTES = 800  # the one process that reads
READING_SECONDS = 60
WAITING_SECONDS = 20


class Refusal(ValueError):
    """Names what is wrong with a file and what to do. It may quote the file, so show it as text."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(say(f"refusal.{reason}", **values))
        self.reason = reason


def at_most(found: float, limit: int, reason: str) -> None:
    if found > limit:
        raise Refusal(reason, limit=f"{limit:,}")


def fits(size: int, reason: str) -> None:
    at_most(size / 2**20, MEGABYTES, reason)
