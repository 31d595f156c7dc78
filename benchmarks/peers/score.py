"""score.py COEFFICIENTS INPUT OUTPUT: the input's columns with a probability and a prediction, by polars and NumPy."""
import json
import sys

import numpy as np
import polars as pl

with open(sys.argv[1]) as file:
    coefficients = json.load(file)
frame = pl.read_csv(sys.argv[2])
numbers = frame.select(pl.exclude(pl.String)).drop("y")
log_odds = coefficients["(intercept)"] + numbers.to_numpy() @ np.array([coefficients[name] for name in numbers.columns])
for column in frame.select(pl.col(pl.String)):
    prefix = column.name + "="
    levels = {name.removeprefix(prefix): value for name, value in coefficients.items() if name.startswith(prefix)}
    log_odds += column.replace_strict(levels, default=0.0).to_numpy()
probability = 1 / (1 + np.exp(-log_odds))
frame.with_columns(probability=probability, prediction=(probability >= 0.5).astype(np.int8)).write_csv(sys.argv[3])
