"""A request that a room does not allow."""

from lessons.texts import say


class Denied(Exception):
    """Its text is for the person who made the request."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(say(f"room.{reason}", **values))
        self.reason = reason
