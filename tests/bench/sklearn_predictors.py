"""scikit-learn's defaults on one table. Reads a JSON request, as prediction.mjs writes it, and prints the scores."""

import json
import sys
import time
import warnings

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.model_selection import cross_val_score

warnings.simplefilter("ignore")
request = json.load(sys.stdin)
x, y = np.array(request["x"], float), np.array(request["y"])
is_number = request["isNumber"]
splits = [np.arange(len(y)) % 4 != split for split in range(request["splits"])]
boosting = HistGradientBoostingRegressor if is_number else HistGradientBoostingClassifier
linear = RidgeCV if is_number else lambda: LogisticRegression(max_iter=500)


def standardised(train):
    """Numbers have deviation 1, a column of two values has range 1, and each column with gaps adds an indicator."""
    known = x[train]
    is_flag = np.array([len(np.unique(column[~np.isnan(column)])) <= 2 for column in known.T])
    spread = np.where(is_flag, np.nanmax(known, 0) - np.nanmin(known, 0), np.nanstd(known, 0))
    scaled = np.nan_to_num((x - np.nanmean(known, 0)) / np.where(spread > 0, spread, 1))
    return np.c_[scaled, np.isnan(x[:, np.isnan(known).any(0)])]


def score(make, features):
    misses, losses = [], []
    for train in splits:
        rows, truth = features(train), y[~train]
        model = make().fit(rows[train], y[train])
        guess = model.predict(rows[~train])
        misses.extend((guess - truth) ** 2 if is_number else guess != truth)
        if not is_number:
            chances = (model.predict_proba(rows[~train]) * (model.classes_ == truth[:, None])).sum(1)
            losses.extend(-np.log(np.maximum(chances, 1e-15)))
    if is_number:
        return {"error": np.sqrt(np.mean(misses))}
    return {"error": np.mean(misses), "logLoss": np.mean(losses)}


began = time.process_time()
cross_val_score(boosting(), x[splits[0]], y[splits[0]], cv=5)
seconds = time.process_time() - began
print(json.dumps({"seconds": seconds, "boosting": score(boosting, lambda _: x), "linear": score(linear, standardised)}))
