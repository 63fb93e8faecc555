"""Peers for `fill` and `outliers`: scikit-learn's imputers and outlier detectors, with their defaults.

    python3 sklearn_queries.py fill|outliers

Reads a JSON list of tables, each a list of rows with null for a gap. Prints, for each table, every peer's answer: the
filled cells in row-major order, or a score for each row that is higher for an odder one.
"""

import json
import sys
import warnings

import numpy as np
from sklearn.ensemble import IsolationForest
from sklearn.experimental import enable_iterative_imputer  # noqa: F401
from sklearn.impute import IterativeImputer, KNNImputer, SimpleImputer
from sklearn.neighbors import LocalOutlierFactor


def fill(x: np.ndarray) -> dict[str, np.ndarray]:
    imputers = {"Mean": SimpleImputer, "KNNImputer": KNNImputer, "IterativeImputer": IterativeImputer}
    return {name: make(keep_empty_features=True).fit_transform(x).ravel() for name, make in imputers.items()}


def outliers(x: np.ndarray) -> dict[str, np.ndarray]:
    whole = SimpleImputer().fit_transform(x)
    return {
        "IsolationForest": -IsolationForest(random_state=0).fit(whole).score_samples(whole),
        "LOF": -LocalOutlierFactor().fit(whole).negative_outlier_factor_,
    }


def main() -> None:
    # IterativeImputer often stops at its limit of ten rounds, and says so.
    warnings.simplefilter("ignore")
    answer = {"fill": fill, "outliers": outliers}[sys.argv[1]]
    answers = [answer(np.array(rows, dtype=float)) for rows in json.load(sys.stdin)]
    print(json.dumps([{name: values.tolist() for name, values in peers.items()} for peers in answers]))


if __name__ == "__main__":
    main()
