"""fit_table.py SOURCE L2 LIBRARY SOLVER TOLERANCE: polars, then glum or scikit-learn on scaled columns."""
import io
import json
import sys
import time

import numpy as np
import polars as pl

source, l2, library, solver, tolerance = sys.argv[1], float(sys.argv[2]), sys.argv[3], sys.argv[4], float(sys.argv[5])
if source.startswith("postgresql:"):
    import subprocess

    # psql passes COPY on several times faster than a Python driver, which hands over each row singly.
    copy = f"copy {source.split(':')[1]} to stdout (format csv, header)"
    frame = pl.read_csv(io.BytesIO(subprocess.run(["psql", "-c", copy], capture_output=True, check=True).stdout))
else:
    frame = pl.read_csv(source)

y = frame["y"].to_numpy()
numbers = frame.select(pl.exclude(pl.String)).drop("y")
means, spreads = np.array(numbers.mean().row(0)), np.array(numbers.std(ddof=0).row(0))
x = numbers.select((pl.col(name) - mean) / spread for name, mean, spread in zip(numbers.columns, means, spreads))
x = x.to_numpy(order="c" if library == "scikit-learn" else "fortran")
names, categories = numbers.columns, []
for column in frame.select(pl.col(pl.String)):
    levels = column.value_counts(sort=True)[column.name].to_list()
    categories.append((column.cast(pl.Enum(levels)).to_physical().to_numpy().astype(np.int32), len(levels)))
    names += [f"{column.name}={level}" for level in levels[1:]]

if library == "glum":
    import glum
    import tabmat

    if categories:
        x = tabmat.SplitMatrix([tabmat.DenseMatrix(x)] + [
            tabmat.CategoricalMatrix(codes, categories=np.arange(size), drop_first=True) for codes, size in categories])
    model = glum.GeneralizedLinearRegressor(family="binomial", alpha=l2, l1_ratio=0, solver=solver, gradient_tol=tolerance, max_iter=5000)
else:
    from sklearn.linear_model import LogisticRegression

    if categories:
        import scipy.sparse

        rows = np.arange(len(y) + 1, dtype=np.int32)
        x = scipy.sparse.hstack([scipy.sparse.csr_matrix(x)] + [
            scipy.sparse.csr_matrix((np.ones(len(y)), codes, rows), (len(y), size))[:, 1:] for codes, size in categories], "csr")
    model = LogisticRegression(C=1 / (l2 * len(y)) if l2 else np.inf, solver=solver, tol=tolerance, max_iter=5000)

start = time.perf_counter()
model.fit(x, y)
seconds = time.perf_counter() - start
weights = np.ravel(model.coef_).copy()
weights[:len(means)] /= spreads
intercept = np.ravel(model.intercept_)[0] - weights[:len(means)] @ means
print(json.dumps({"seconds": {"fit": seconds}, "coefficients": {"(intercept)": intercept, **dict(zip(names, weights))}}))
