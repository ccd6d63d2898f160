"""Write lessons/fooling_yourself/fits.npz: what real models say in that lesson's experiments.

Every model is asked "is it an 8?" of the images in teaching/scenarios/digits.npz, which
`scripts/train_digits.py` credits. Only truths, predictions and scores are kept, so that `metrics`
computes each figure that is shown.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict, train_test_split
from sklearn.tree import DecisionTreeClassifier

SEED = 8
ROOT = Path(__file__).parents[1]
TARGET = ROOT / "lessons" / "fooling_yourself" / "fits.npz"
SHUFFLES, FOLDS, COINS, MOST_COPIES = 20, 5, 100, 4
FADE_A_MONTH = 0.04

Array = NDArray[np.generic]
Results = dict[str, Array]

with np.load(ROOT / "teaching" / "scenarios" / "digits.npz") as _file:  # already shuffled
    IMAGES, IS_EIGHT = _file["images"] / 16, _file["digits"] == 8
EIGHTS, OTHERS = np.flatnonzero(IS_EIGHT), np.flatnonzero(~IS_EIGHT)


def splits() -> Results:
    """One small tree on 200 images, cross-validated after each of many shuffles."""
    chosen = np.sort(np.append(EIGHTS[:100], OTHERS[:100]))
    images, actual = IMAGES[chosen], IS_EIGHT[chosen]
    tree = DecisionTreeClassifier(max_depth=3, random_state=SEED)
    fold_of, predicted = np.zeros((SHUFFLES, len(chosen)), np.uint8), []
    for shuffle in range(SHUFFLES):
        folds = list(KFold(FOLDS, shuffle=True, random_state=SEED + shuffle).split(images))
        for number, (_, held_out) in enumerate(folds):
            fold_of[shuffle, held_out] = number
        predicted.append(cross_val_predict(tree, images, actual, cv=folds))
    return {"images": chosen, "actual": actual, "fold": fold_of, "predicted": np.array(predicted)}


def coins() -> Results:
    """Models that ignore the image: on 20 images to choose by, then on 200 more."""
    chosen = np.concatenate([EIGHTS[:10], OTHERS[:10], EIGHTS[10:110], OTHERS[10:110]])
    images, actual = IMAGES[chosen], IS_EIGHT[chosen]
    models = (DummyClassifier(strategy="uniform", random_state=SEED + n) for n in range(COINS))
    predicted = [model.fit(images, actual).predict(images) for model in models]
    return {"actual": actual, "predicted": np.array(predicted)}


def leak() -> Results:
    """A forest on 20 eights and 120 others. The eights are copied before the split, or after."""
    eights, others, new = EIGHTS[:20], OTHERS[:120], EIGHTS[20:]
    results: Results = {"eights": eights}
    for copies in range(1, MOST_COPIES + 1):
        for order, (before, after) in {"copy": (copies, 1), "split": (1, copies)}.items():
            pile = np.append(np.repeat(eights, before), others)
            train, test = train_test_split(
                pile, test_size=0.5, stratify=IS_EIGHT[pile], random_state=SEED
            )
            train = np.repeat(train, np.where(IS_EIGHT[train], after, 1))
            forest = RandomForestClassifier(random_state=SEED).fit(IMAGES[train], IS_EIGHT[train])
            tested = test[IS_EIGHT[test]]
            results |= {
                f"{order}.{copies}.trained": train[IS_EIGHT[train]],
                f"{order}.{copies}.tested": tested,
                f"{order}.{copies}.caught": forest.predict(IMAGES[tested]),
                f"{order}.{copies}.new": forest.predict(IMAGES[new]),
            }
    return results


def balance() -> Results:
    """A linear model that learned from equal numbers, on 40 eights and 360 others."""
    train, test = np.append(EIGHTS[:40], OTHERS[:40]), np.append(EIGHTS[40:80], OTHERS[40:400])
    model = LogisticRegression().fit(IMAGES[train], IS_EIGHT[train])
    return {"actual": IS_EIGHT[test], "predicted": model.predict(IMAGES[test])}


def drift() -> Results:
    """A forest fitted once. Each month it scores the same images, a little more faded."""
    train, test = slice(600), slice(600, None)
    forest = RandomForestClassifier(random_state=SEED).fit(IMAGES[train], IS_EIGHT[train])
    ink = 1 - FADE_A_MONTH * np.arange(13)
    scores = np.array([forest.predict_proba(IMAGES[test] * left)[:, 1] for left in ink])
    points = (100 * scores).round().astype(np.uint8)
    return {"actual": IS_EIGHT[test], "ink": ink, "scores": points}


def experiments() -> Results:
    return {
        f"{run.__name__}.{name}": values
        for run in (splits, coins, leak, balance, drift)
        for name, values in run().items()
    }


if __name__ == "__main__":
    np.savez_compressed(TARGET, allow_pickle=False, **experiments())
