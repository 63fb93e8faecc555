"""LightGBM, CatBoost and a linear model on one table, with their defaults and one thread.

Reads a JSON request, as predictor-peers.mjs writes it, and prints each one's answers for the held-out rows.
"""

import json
import sys
import time
import warnings

import numpy as np
import pandas as pd
from catboost import CatBoostClassifier, CatBoostRegressor
from lightgbm import LGBMClassifier, LGBMRegressor
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.model_selection import KFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

warnings.simplefilter("ignore")
request = json.load(sys.stdin)
is_number = request["isNumber"]
y = np.array(request["y"])
# LightGBM refuses some characters in a name.
x = pd.DataFrame(request["x"]).rename(columns={name: f"c{i}" for i, name in enumerate(request["x"][0])})
numbers = list(x.select_dtypes("number"))
categories = [name for name in x if name not in numbers]
x[categories] = x[categories].fillna("").astype("category")


def lightgbm():
    return (LGBMRegressor if is_number else LGBMClassifier)(n_jobs=1, verbose=-1)


def catboost():
    make = CatBoostRegressor if is_number else CatBoostClassifier
    return make(thread_count=1, verbose=False, allow_writing_files=False, cat_features=categories)


def linear():
    encoder = make_column_transformer(
        (make_pipeline(SimpleImputer(add_indicator=True), StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), categories),
    )
    return make_pipeline(encoder, RidgeCV() if is_number else LogisticRegression(max_iter=500))


def answers(make, is_held):
    """The held-out rows' values, or their classes' probabilities, and the seconds that the fit took."""
    began = time.process_time()
    model = make().fit(x[~is_held], y[~is_held])
    seconds = time.process_time() - began
    if is_number:
        return {"seconds": seconds, "values": model.predict(x[is_held]).tolist()}
    probabilities = model.predict_proba(x[is_held]).tolist()
    return {"seconds": seconds, "classes": model.classes_.tolist(), "probabilities": probabilities}


def cross_validation_seconds(make, is_held):
    rows, targets = x[~is_held], y[~is_held]
    began = time.process_time()
    for train, test in KFold(5).split(rows):
        make().fit(rows.iloc[train], targets[train]).predict(rows.iloc[test])
    return time.process_time() - began


splits = [np.array(is_held) for is_held in request["splits"]]
result = {make.__name__: [answers(make, is_held) for is_held in splits] for make in (catboost, linear, lightgbm)}
# A predictor scores itself as it fits, so the same job for LightGBM includes its cross-validation.
for run, is_held in zip(result["lightgbm"], splits):
    run["seconds"] += cross_validation_seconds(lightgbm, is_held)
print(json.dumps(result))
