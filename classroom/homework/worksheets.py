"""Homework from the practice generator: a worksheet and its key, ready to print."""

import json
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from urllib.parse import urlencode

from ...teaching.authoring.exercises import Skill
from ...teaching.course import Course
from ...teaching.editions import FIRST
from ...teaching.own.links import linked_question
from ...teaching.practice import Turn, mixed_stories, skills_in, turn
from ...teaching.questions.question import Question
from ...teaching.random_numbers.dice import Dice
from ...teaching.scenarios.scenario import Scenario
from ...teaching.text.words import Words
from ...widgets.exhibit import empty_matrix, exhibits, print_styles
from ...widgets.markup import Templates

say, html = Words(__file__), Templates(__file__)
MOST_VARIANTS = len(ascii_uppercase)
MOST_DRAWS = 8


@dataclass(frozen=True)
class Homework:
    course: Course
    topics: tuple[str, ...]
    length: int
    variants: int
    seed: int
    story: Scenario | None = None  # or else they are mixed
    edition: int = FIRST
    without: tuple[str, ...] = ()  # the types of question that the lecturer left out
    replaced: tuple[int, ...] = ()  # a question's number, once for each time it was replaced
    own: tuple[str, ...] = ()  # the lecturer's own questions, as in a link

    @cached_property
    def offered(self) -> list[Skill]:
        return skills_in(self.course, self.topics, self.edition)

    @cached_property
    def skills(self) -> list[Skill]:
        return [skill for skill in self.offered if skill.id not in self.without] or self.offered

    def _chosen_skill(self, seed: str, number: int) -> str:
        """In shuffled rounds, as in practice, unless the question was replaced."""
        ids = [skill.id for skill in self.skills]
        round_number, place = divmod(number - 1, len(ids))
        order = Dice(seed, "order", round_number).shuffled(ids)
        if not (times := self.replaced.count(number)):
            return order[place]
        # Types that the sheet does not have yet come first, and the replaced type comes last.
        rest = order[self.length :] + order[: self.length]
        return [*(id for id in rest if id != order[place]), order[place]][(times - 1) % len(ids)]

    def questions(self, letter: str) -> list[tuple[str, Question]]:
        """A variant's questions, each with the name of its type. The lecturer's own come last."""
        drawn = [(each.skill.name, each.question) for each in self.worksheets[letter]]
        return drawn + [(say("own_question"), linked_question(id)) for id in self.own]

    @cached_property
    def worksheets(self) -> dict[str, list[Turn]]:
        """Every variant has the same skills in the same order, with its own numbers."""
        rows = [self._versions(number) for number in range(1, self.length + 1)]
        return {letter: [row[letter] for row in rows] for letter in rows[0]}

    def _versions(self, number: int) -> dict[str, Turn]:
        """One question in each variant. Some skills have few versions, so a repeat may stay."""
        # A text that /practice cannot be given, so no practice link shows these keys.
        seed, story = f"homework {self.seed}", self.story.id if self.story else None
        versions, seen = {}, set()
        skill, times = self._chosen_skill(seed, number), self.replaced.count(number)
        for letter in ascii_uppercase[: self.variants]:
            for draw in range(1, MOST_DRAWS + 1):
                drawn = turn(
                    self.course,
                    seed,
                    number,
                    self.topics,
                    story,
                    only=skill,
                    variant=letter * draw + "+" * times,
                    edition=self.edition,
                )
                if (wording := drawn.question.wording) not in seen:
                    break
            seen.add(wording)
            versions[letter] = drawn
        return versions

    @property
    def settings(self) -> dict[str, object]:
        """As the query of /teach has them."""
        sizes = {"questions": self.length, "variants": self.variants}
        story = {"story": self.story.id} if self.story else {}
        # The first edition is left unnamed, so that its sheets keep their codes.
        edition = {"edition": self.edition} if self.edition > FIRST else {}
        lists = {"without": self.without, "replaced": self.replaced, "own": self.own}
        changes = {name: ",".join(map(str, each)) for name, each in lists.items() if each}
        drawn = {"topics": ",".join(self.topics), **sizes, "seed": self.seed}
        return {**drawn, **story, **edition, **changes}

    @property
    def code(self) -> str:
        """Printed on a sheet and its key, to pair them. The seed cannot be read from it."""
        dice = Dice(urlencode(self.settings) + self._own_stories)
        return "".join(dice.pick("BCDFGHJKLMNPRSTVWXZ") for _ in range(5))

    @property
    def _own_stories(self) -> str:
        """The settings only name a course file's stories, and another file tells other ones."""
        own = self.course.own.values.get("scenarios", {}) if self.course.own else {}
        told = [self.story.id] if self.story else mixed_stories(self.course)
        tables = [own[id] for id in told if id in own]
        # Sheets of the first edition keep the codes that are printed on them.
        return json.dumps(tables, sort_keys=True) if tables and self.edition > FIRST else ""

    @property
    def title(self) -> str:
        return self.course.own.title if self.course.own else say("title")

    def _paper(self, template: str, **values: object) -> str:
        return html(template, homework=self, exhibits=exhibits, styles=print_styles(), **values)

    def worksheet(self) -> str:
        return self._paper("worksheet", empty_matrix=empty_matrix)

    def key(self) -> str:
        topics = "; ".join(self.course.topics[topic] for topic in self.topics)
        query = urlencode(self.settings | {"sheet": self.code}, safe=",")
        return self._paper("key", topics=topics, query=query)
