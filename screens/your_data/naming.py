"""The words for a file's two sides, in the matrix and in its sentences."""

from ...predictions.headings import plain_class
from ...predictions.mapping import ABSENT
from ...predictions.numbers import looks_like_number
from ...teaching.query import Query
from ...teaching.scenarios.story import Noun, Story, neutral_story
from ...teaching.text.display import short
from .controls import noun


def story_of(classes: dict[str, str], positive: str, query: Query) -> Story:
    """The user may type a name for each side. A code such as 1 or Yes is no name."""

    def side(role: str, keys: list[str]) -> Noun:
        if typed := query.text(f"{role}_name", 24).strip():
            return noun("named", name=typed)
        if keys in ([], [ABSENT]):
            return noun(role)
        if len(keys) > 1:
            return noun("other")
        if not looks_like_number(plain_class(keys[0])):
            return noun("named", name=short(classes[keys[0]]))
        return noun(role) if len(classes) <= 2 else noun("numbered", name=short(classes[keys[0]]))

    others = [key for key in classes if key != positive]
    return neutral_story(side("positive", [positive]), side("negative", others))
