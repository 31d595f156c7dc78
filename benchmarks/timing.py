"""Runs whole processes and measures them."""
import json
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

LOGIT = Path(__file__).resolve().parent.parent / "bootstrap/target/distribution/logit/bin/logit"
RUNS = int(os.environ.get("LOGIT_BENCHMARK_RUNS", 5))


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str

    @property
    def json(self):
        return json.loads(self.output)


def run(*command, **environment):
    """Wall-clock time and peak resident memory. GNU time measures the latter, free of this process's own size."""
    with tempfile.NamedTemporaryFile("r") as usage, tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        done = subprocess.run(["/usr/bin/time", "-f", "%M", "-o", usage.name, *map(str, command)],
                              stdout=output, stderr=subprocess.PIPE, text=True, env={**os.environ, **environment})
        seconds = time.perf_counter() - start
        if done.returncode:
            raise RuntimeError(f"{command} failed: {done.stderr[-2000:]}")
        output.seek(0)
        return Run(seconds, int(usage.read()) / 1024, output.read())


def median(runs, figure=lambda each: each.seconds):
    return statistics.median(map(figure, runs))


def row(*cells):
    print("| " + " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True)


def header(*names):
    print()
    row(*names)
    print("|" + "---|" * len(names))
