"""The objective of any coefficients, worked out from the data alone, so that nobody is taken at their word."""
import numpy as np
import polars as pl


def of_table(frame, coefficients, l1=0.0, l2=0.0):
    """Coefficients are by logit's term names, in the columns' own units."""
    log_odds = np.full(len(frame), coefficients["(intercept)"])
    penalised = []
    for column in frame.drop("y"):
        if column.dtype == pl.String:
            levels = {level: coefficients.get(f"{column.name}={level}", 0.0) for level in column.unique()}
            log_odds += column.replace_strict(levels, return_dtype=pl.Float64).to_numpy()
            penalised += levels.values()
        else:
            log_odds += coefficients[column.name] * column.to_numpy()
            penalised.append(coefficients[column.name] * column.std(ddof=0))
    return total(log_odds, frame["y"].to_numpy(), np.array(penalised), l1, l2)


def of_sparse(x, y, coefficients, l1=0.0, l2=0.0):
    weights = np.array([coefficients.get(str(index + 1), 0.0) for index in range(x.shape[1])])
    return total(coefficients["(intercept)"] + x @ weights, y, weights, l1, l2)


def total(log_odds, y, penalised, l1, l2):
    return float(np.mean(np.logaddexp(0, log_odds) - y * log_odds) + l1 * np.abs(penalised).sum() + l2 / 2 * penalised @ penalised)
