"""Seconds for the whole process with each feature, and on other shapes of data. Arguments choose cases by name."""
import gzip
import shutil
import sys
from pathlib import Path

import numpy as np
import polars as pl

import tables
from timing import LOGIT, RUNS, header, median, row, run

SCRATCH = tables.HOME / "scratch"


def variant(rows, name, change, columns=20, **writing):
    return tables.cached(f"{name}-{rows}.csv", lambda path: change(tables.numeric_frame(rows, columns)[0]).write_csv(path, **writing))


def gzipped(source):
    def write(path):
        with open(source, "rb") as plain, gzip.open(path, "wb", 6) as packed:
            shutil.copyfileobj(plain, packed)

    return tables.cached(source.name + ".gz", write)


def cases(rows):
    number = pl.int_range(pl.len())
    plain, model = tables.numeric(rows, 20), SCRATCH / "model.json"
    run(LOGIT, "train", plain, "--target", "y", "-o", model)
    grouped = variant(rows, "grouped", lambda frame: frame.with_columns(shop=number % 1000, copies=1 + number % 3))

    def train(data, *options):
        return [LOGIT, "train", data, "--target", "y", *options]

    yield "20 numbers", train(plain)
    for options in ["--cv 5", "--holdout 0.2", "--threshold f1", "--firth", "--errors robust", "--class-weight balanced",
                    "--penalty l1 --lambda 0.001", "--penalty l1", "--penalty l2",
                    *(f"--optimizer {name}" for name in ["lbfgs", "coordinate-descent", "gradient-descent", "sgd"])]:
        yield options, train(plain, *options.split())
    yield "--errors cluster, 1,000 of them", train(grouped, "--errors", "cluster:shop", "--ignore", "copies")
    yield "--weight", train(grouped, "--weight", "copies", "--ignore", "shop")
    yield "--report", train(plain, "--report", SCRATCH / "report.html")
    yield "gzip", train(gzipped(plain))
    yield "every cell quoted", train(variant(rows, "quoted", lambda frame: frame, quote_style="always"))
    yield "decimal commas", train(variant(rows, "commas", lambda frame: frame, separator=";", decimal_comma=True))
    yield "17 digits", train(variant(rows, "long", lambda frame: frame.with_columns(pl.exclude("y") / np.pi)))
    yield "a tenth of the cells empty", train(variant(rows, "gaps", lambda frame: frame.with_columns(
        pl.when(number.hash(seed) % 10 > 0).then(pl.col(name)) for seed, name in enumerate(frame.columns[:-1]))))
    yield "an id and quoted free text", train(variant(rows, "text", lambda frame: frame.with_columns(
        id=number, remark=pl.format('Said "no", twice,\nthen left {}', number))))
    yield "sorted by label", train(variant(rows, "sorted", lambda frame: frame.sort("y", "x0")))
    yield "1 positive in 1,000", train(tables.numeric(rows, 20, intercept=-8.0))
    yield "some rows separated", train(variant(rows, "partly", lambda frame: frame.with_columns(
        count=pl.col("y") * (number % 500 == 0) * (2 + number % 7))))
    yield "all rows separated", train(variant(rows, "separated", lambda frame: frame.with_columns(y=pl.col("x0") / pl.col("x0").std()
                                                                                                  > pl.col("x9") / pl.col("x9").std())))
    yield "10 numbers and 1,000 levels, no penalty", train(tables.mixed(rows))
    yield "one level for every five rows", train(variant(rows, "levels", lambda frame: frame.with_columns(
        shop=pl.format("s{}", number.hash(1) % (rows // 5)))))
    yield "evaluate", [LOGIT, "evaluate", model, plain]
    yield "predict --keep y", [LOGIT, "predict", model, plain, "--keep", "y", "-o", SCRATCH / "scores.csv"]
    yield "predict --keep y --reasons 3", [LOGIT, "predict", model, plain, "--keep", "y", "--reasons", 3, "-o", SCRATCH / "scores.csv"]
    wide, wide_model = tables.numeric(rows, 50), SCRATCH / f"wide-{rows}.json"
    yield "50 numbers, train -o", train(wide, "-o", wide_model)
    yield "50 numbers, predict --keep y", [LOGIT, "predict", wide_model, wide, "--keep", "y", "-o", SCRATCH / "scores.csv"]
    jars = ":".join(str(jar) for jar in (LOGIT.parent.parent / "lib").glob("*.jar") if jar.name != "logit.jar" and "logback" not in jar.name)
    run("javac", "-proc:none", "-cp", jars, "-d", SCRATCH, Path(__file__).with_name("Embedded.java"))
    java = ["java", "--add-modules", "jdk.incubator.vector", "-cp", f"{jars}:{SCRATCH}", "Embedded", plain]
    yield "Java API on a default JVM, train", java
    yield "Java API on a default JVM, train and predict", [*java, SCRATCH / "scores.csv"]


if __name__ == "__main__":
    SCRATCH.mkdir(parents=True, exist_ok=True)
    header("Case", "10,000 rows (s)", "1,000,000 rows (s)")
    for (name, few), (_, many) in zip(cases(10_000), cases(1_000_000)):
        if any(word in name for word in sys.argv[1:] or [""]):
            row(name, *(median([run(*command) for _ in range(min(3, RUNS))]) for command in (few, many)))
