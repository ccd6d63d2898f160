"""The made-up models that the lessons compare."""

from metrics import Matrix

from .cases import Cases, spread
from .display import rounded
from .scenarios import SCENARIOS

# The percentage of (unsafe, safe) pages that each model gets right.
STRICT = (100, 50)
LENIENT = (50, 100)
ALWAYS_SAFE = (0, 100)
COIN = (50, 50)

SHIFTS = {
    "You": SCENARIOS["guard-you"].cases().at(50),
    "Coworker": SCENARIOS["guard-coworker"].cases().at(99),
    "Ferret": SCENARIOS["guard-coworker"].cases().at(100),
}
YOU = (100 * SHIFTS["You"].recall, 100 * SHIFTS["You"].specificity)

APPLICANTS = {
    "Careful": Matrix(tp=55, fp=3, fn=45, tn=897),
    "Steady": Matrix(tp=76, fp=22, fn=24, tn=878),
    "Eager": Matrix(tp=94, fp=85, fn=6, tn=815),
}

# Hawk is sure of the blatant thieves and blind to the rest. Hound suspects them all a little.
RIVALS = {
    "Hawk": Cases.of(spread((1.1, 0.6), 200), spread((2.5, 6), 800)),
    "Hound": Cases.of(spread((9, 5), 200), spread((2, 3.6), 800)),
}


def judged(model: tuple[float, float], positives: float, total: float = 100) -> Matrix:
    """What a model does to whole cases: half a case counts as one more that it gets right."""
    negatives = total - positives
    tp = int(rounded(positives * model[0] / 100, 0))
    tn = int(rounded(negatives * model[1] / 100, 0))
    return Matrix(tp=tp, fn=positives - tp, tn=tn, fp=negatives - tn)


def in_a_year(model: tuple[float, float], thieves_percent: float) -> Matrix:
    """So many visitors that rounding to whole people does not show in the rates."""
    return judged(model, round(10_000 * thieves_percent), 1_000_000)


def among_shoppers(thieves_percent: float) -> Cases:
    """The same thousand thieves and the same eye, among more or fewer shoppers."""
    store, shoppers = SCENARIOS["guard-you"], round(100_000 / thieves_percent) - 1000
    return Cases.of(spread(store.positive_shape, 1000), spread(store.negative_shape, shoppers))
