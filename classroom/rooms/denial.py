"""A request that a room does not allow."""

from ...teaching.text.words import Words

say = Words(__file__)


class Denied(Exception):
    """Its text is for the person who made the request."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(say(reason, **values))
        self.reason = reason
