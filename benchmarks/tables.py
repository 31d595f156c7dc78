"""Seeded tables, written once and then reused. Every label is drawn from a logistic model."""
import os
from pathlib import Path

import numpy as np
import polars as pl
import scipy.sparse

HOME = Path(os.environ["LOGIT_BENCHMARKS"])


def cached(name, write):
    path = HOME / "data" / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name("draft-" + name)
        write(draft)
        draft.rename(path)
    return path


def labels(random, log_odds):
    return (random.random(len(log_odds)) < 1 / (1 + np.exp(-log_odds))).astype(np.int8)


def numeric_frame(rows, columns, seed=1, intercept=-1.0, relevant=1.0):
    """Neighbouring columns correlate at 0.8. Scales run from 0.1 to 1,000, and each column keeps about 6 digits."""
    shape, random = np.random.default_rng(columns), np.random.default_rng(seed)
    x = random.standard_normal((columns, rows))
    for column in range(1, columns):
        x[column] = 0.8 * x[column - 1] + 0.6 * x[column]
    coefficients = shape.normal(0, 1.5 / np.sqrt(columns * relevant), columns) * (shape.random(columns) < relevant)
    log_odds = intercept + coefficients @ x
    powers = shape.uniform(-1, 3, columns)
    values = {f"x{c}": np.round((x[c] + shape.uniform(-2, 5)) * 10 ** powers[c], 4 - int(powers[c])) for c in range(columns)}
    return pl.DataFrame({**values, "y": labels(random, log_odds)}), log_odds


def numeric(rows, columns, **shape):
    name = "-".join(map(str, ["numeric", rows, columns, *shape.values()]))
    return cached(name + ".csv", lambda path: numeric_frame(rows, columns, **shape)[0].write_csv(path))


def mixed_frame(rows):
    """Ten numbers, and ten categories with 1,000 levels in all, whose frequencies follow Zipf's law."""
    random = np.random.default_rng(2)
    frame, log_odds = numeric_frame(rows, 10)
    for index, size in enumerate([3, 5, 8, 12, 22, 50, 100, 150, 250, 400]):
        shares = 1 / np.arange(1, size + 1)
        codes = random.choice(size, rows, p=shares / shares.sum())
        log_odds = log_odds + random.normal(0, 0.3, size)[codes]
        frame = frame.with_columns(("level_" + pl.Series(codes).cast(pl.String)).alias(f"c{index}"))
    return frame.with_columns(y=labels(random, log_odds))


def mixed(rows):
    return cached(f"mixed-{rows}.csv", lambda path: mixed_frame(rows).write_csv(path))


def sparse_matrix(rows, columns=100_000, draws=85):
    """Like text: indexes follow Zipf's law, about 70 distinct ones a row, and each row has length 1."""
    random = np.random.default_rng(3)
    shares = 1 / (np.arange(columns) + 3.0)
    indexes = random.permutation(columns)[random.choice(columns, rows * draws, p=shares / shares.sum())]
    x = scipy.sparse.csr_matrix((random.uniform(0.2, 1, len(indexes)), indexes, np.arange(rows + 1) * draws), (rows, columns))
    x.sum_duplicates()
    x.data = np.minimum(x.data, 1)
    x.data = np.round(x.data / np.repeat(np.sqrt(x.power(2).sum(axis=1)).A1, np.diff(x.indptr)), 4)
    log_odds = x @ (random.normal(0, 5, columns) * (random.random(columns) < 0.2))
    return x, labels(random, log_odds - log_odds.mean() - 0.5)


def sparse(rows):
    def write(path):
        x, y = sparse_matrix(rows)
        with open(path, "w") as file:
            for label, start, end in zip(y, x.indptr, x.indptr[1:]):
                entries = zip((x.indices[start:end] + 1).tolist(), x.data[start:end].tolist())
                file.write(f"{2 * label - 1} " + " ".join(f"{index}:{value}" for index, value in entries) + "\n")

    return cached(f"sparse-{rows}.svm", write)
