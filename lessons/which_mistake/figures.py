from ...teaching.course import Course
from ...teaching.scenarios.cases import Cases


def few_bags(course: Course) -> Cases:
    """Every fifth in order of score, so that each is large enough to be drawn."""
    return course.scenarios["airport"].cases().part(slice(2, None, 5))
