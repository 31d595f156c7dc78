"""Training beyond memory: the time of spilling, and how it grows with the rows."""
import tables
from timing import LOGIT, header, median, row, run

PART = 1_250_000


def numeric(rows):
    def write(path):
        with open(path, "wb") as file:
            for part in range(rows // PART):
                tables.numeric_frame(PART, 20, seed=part)[0].write_csv(file, include_header=part == 0)

    return tables.cached(f"parts-{rows}.csv", write)


if __name__ == "__main__":
    header("Rows of 20 numbers", "Heap", "Job (s)", "Seconds per million rows", "Peak memory (MB)")
    terms = {}
    for rows, heap, times in [(6_250_000, "16g", 3), (6_250_000, "256m", 3), (12_500_000, "1g", 1), (25_000_000, "1g", 1), (50_000_000, "1g", 1)]:
        runs = [run(LOGIT, "train", numeric(rows), "--target", "y", "--json", JAVA_OPTS="-Xmx" + heap) for _ in range(times)]
        assert terms.setdefault(rows, runs[0].json["terms"]) == runs[0].json["terms"], "spilling changed the coefficients"
        row(f"{rows:,}", heap, median(runs), median(runs) / rows * 1e6, round(median(runs, lambda each: each.megabytes)))
