"""Draws small tables and writes separation.txt: for each, the terms whose estimates are infinite.

The answers come from a linear program (Konis 2007) solved by HiGHS in SciPy: it finds every row that some direction
separates, and the null space of the other rows then holds the undetermined terms. No column is 0/1, so that counts
alone never decide.
"""
import numpy as np
from scipy.linalg import null_space
from scipy.optimize import linprog

random = np.random.default_rng(3)
lines = ["# Written by make-separation.py. A line is the held columns, then each row as label and values."]
while len(lines) <= 150:
    rows, columns = random.integers(8, 30), random.integers(2, 6)
    x = random.integers(-3, 4, (rows, columns)) * 2 * (random.random((rows, columns)) < random.uniform(0.1, 1, columns))
    if random.random() < 0.4:
        x[:, -1] += x[:, 0]
    y = (x @ random.normal(0, 0.6, columns) + random.logistic(size=rows) > 0).astype(int)
    design = np.c_[np.ones(rows), x]
    if y.min() == y.max() or np.linalg.matrix_rank(design) <= columns:
        continue
    signed = design * (2 * y - 1)[:, None]
    best = linprog(np.r_[np.zeros(columns + 1), -np.ones(rows)], np.c_[-signed, np.eye(rows)], np.zeros(rows),
                   bounds=[(None, None)] * (columns + 1) + [(0, 1)] * rows)
    others = design[best.x[columns + 1:] < 0.5]
    free = np.abs(null_space(np.r_[others, np.zeros((1, columns + 1))])).sum(axis=1) > 1e-8
    held = " ".join(f"x{column}" for column in np.flatnonzero(free[1:]))
    lines.append("|".join([held] + [" ".join(map(str, row)) for row in np.c_[y, x]]))
with open("separation.txt", "w") as file:
    file.write("\n".join(lines) + "\n")
