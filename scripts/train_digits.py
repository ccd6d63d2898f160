"""Write teaching/scenarios/digits.npz: held-out digits, and two models' scores for them.

The images are the test set of "Optical Recognition of Handwritten Digits" by E. Alpaydin and
C. Kaynak (UCI Machine Learning Repository, CC BY 4.0), as it ships in scikit-learn.
"""

from pathlib import Path

import numpy as np
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

SEED = 8
# Few examples, so that the models make enough mistakes to learn from.
TRAINING_IMAGES = 197
TARGET = Path(__file__).parents[1] / "teaching" / "scenarios" / "digits.npz"


def main() -> None:
    images, digits = load_digits(return_X_y=True)
    train_images, images, train_digits, digits = train_test_split(
        images, digits, train_size=TRAINING_IMAGES, stratify=digits, random_state=SEED
    )
    models = {
        "linear": LogisticRegression(max_iter=5000),
        "forest": RandomForestClassifier(n_estimators=300, random_state=SEED),
    }
    scores = {
        name: model.fit(train_images / 16, train_digits).predict_proba(images / 16).round(6)
        for name, model in models.items()
    }
    np.savez_compressed(
        TARGET, images=images.astype(np.uint8), digits=digits.astype(np.uint8), **scores
    )


if __name__ == "__main__":
    main()
