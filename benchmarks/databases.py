"""Rows a second on each engine, whole process included: training from a table, and scoring back into one."""
import os

import tables
from timing import LOGIT, header, median, row, run

ROWS = 1_000_000


def load_postgresql(data, name):
    with open(data) as file:
        columns = file.readline().strip().split(",")
    declared = ", ".join(f"{column} {'integer' if column == 'y' else 'float8'}" for column in columns)
    for statement in [f"drop table if exists {name}", f"create table {name} ({declared})",
                      f"\\copy {name} from '{data}' (format csv, header)", f"vacuum (freeze, analyze) {name}", "checkpoint"]:
        run("psql", "-v", "ON_ERROR_STOP=1", "-c", statement)


def main():
    scratch = tables.HOME / "scratch"
    scratch.mkdir(parents=True, exist_ok=True)
    data, model, postgresql = tables.numeric(ROWS, 20), scratch / "model.json", os.environ["LOGIT_TEST_POSTGRESQL"]
    load_postgresql(data, "loaded")
    run("psql", "-c", "create view numbered as select row_number() over () as id, * from loaded")
    run(LOGIT, "train", data, "--target", "y", "-o", model)
    for file in scratch.glob("rows.*"):
        file.unlink()
    (scratch / "rows.sqlite").touch()
    lib = LOGIT.parent.parent / "lib"
    run("java", "-cp", f"{lib}/*", "org.h2.tools.Shell", "-url", f"jdbc:h2:{scratch}/rows", "-user", "", "-password", "", "-sql", "select 1")
    urls = {"PostgreSQL": postgresql, "MariaDB": os.environ["LOGIT_TEST_MARIADB"],
            "SQLite": f"jdbc:sqlite:{scratch}/rows.sqlite", "H2": f"jdbc:h2:{scratch}/rows"}
    columns = ",".join(["id", *(f"x{column}" for column in range(20)), "y"])
    header("Engine", "train (rows/s)", "predict --into --keep id (rows/s)")
    for engine, url in urls.items():
        run(LOGIT, "predict", model, postgresql, "--table", "numbered", "--keep", columns, "--into", "tall", "--into-url", url)
        source = [url, "--table", "tall"]
        train = ["train", *source, "--target", "y", "--ignore", "id,probability,prediction,note"]
        predict = ["predict", model, *source, "--keep", "id", "--into", "scores", "--replace"]
        row(engine, *(f"{round(ROWS / median([run(LOGIT, *command) for _ in range(3)]), -4):,.0f}" for command in (train, predict)))


if __name__ == "__main__":
    main()
