"""Native baseline: ten unshuffled epochs of scikit-learn's perceptron, from zero weights.

    python3 sklearn_perceptron.py ROWS COLUMNS FILE

Writes the rows, then the labels, to FILE as little-endian doubles. Prints JSON: the best time, and the weights.
"""

import json
import sys
import time

import numpy as np
from sklearn.linear_model import Perceptron


def main() -> None:
    rows, columns = int(sys.argv[1]), int(sys.argv[2])
    rng = np.random.default_rng(1)
    x = rng.normal(size=(rows, columns))
    labels = np.sign(x @ rng.normal(size=columns) + rng.normal(size=rows))
    np.r_[x.ravel(), labels].astype("<f8").tofile(sys.argv[3])
    times = []
    for _ in range(3):
        began = time.perf_counter()
        model = Perceptron(max_iter=10, tol=None, shuffle=False).fit(x, labels)
        times.append((time.perf_counter() - began) * 1000)
    print(json.dumps({"ms": min(times), "weights": [*model.coef_[0], *model.intercept_]}))


if __name__ == "__main__":
    main()
