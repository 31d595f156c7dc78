"""fit_sparse.py FILE PENALTY LIBRARY SOLVER TOLERANCE: LIBLINEAR or scikit-learn at C = 1, which is lambda = 1/n."""
import json
import subprocess
import sys
import tempfile
import time

path, penalty, library, solver, tolerance = sys.argv[1:]
# LIBLINEAR penalises its intercept; a larger constant column makes that matter less, and slows the dual solver more.
BIAS = 1 if solver == "7" else 10


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


if library == "LIBLINEAR":
    with tempfile.NamedTemporaryFile("r") as saved:
        def train(*options):
            return timed(lambda: subprocess.run(["liblinear-train", "-q", "-B", str(BIAS), *options, path, saved.name], check=True))

        # It does not report its fit, so the time of a run that stops at once is taken off the job's.
        reading = train("-s", "0", "-e", "1e9")
        job = train("-s", solver, "-e", tolerance)
        head, body = saved.read().split("\nw\n")
    *weights, bias = [(1 if "label 1 " in head else -1) * float(word) for word in body.split()]
    seconds, intercept = {"job": job, "fit": job - reading}, bias * BIAS
else:
    from sklearn.datasets import load_svmlight_file
    from sklearn.linear_model import LogisticRegression

    x, y = load_svmlight_file(path, zero_based=False)
    x.indices, x.indptr = x.indices.astype("int32"), x.indptr.astype("int32")
    model = LogisticRegression(l1_ratio=float(penalty == "l1"), solver=solver, tol=float(tolerance), max_iter=5000,
                               intercept_scaling=BIAS, random_state=0)
    seconds = {"fit": timed(lambda: model.fit(x, y))}
    weights, intercept = model.coef_[0], model.intercept_[0]

print(json.dumps({"seconds": seconds, "coefficients": {"(intercept)": intercept, **dict(enumerate(weights, 1))}}))
