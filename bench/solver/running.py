"""Runs a measurement in a fresh process, and prints tables."""

import json
import subprocess
import sys
from math import ceil
from pathlib import Path

from web.build import ENGINE
from web.build.runtime import run_python

HERE = Path(__file__).parent
PYTHONS = ("CPython", "Pyodide")


def run(python, job, *arguments):
    """The results of one of measure.py's jobs, and the peak memory in MB."""
    source = f"import measure; measure.main({json.dumps([job, arguments])!r})"
    if python == "Pyodide":
        env = {"PYTHONPATH": "/engine:/bench", "PYTHONDONTWRITEBYTECODE": "1"}
        printed = run_python(source, {"/engine": ENGINE.parent, "/bench": HERE}, env=env)
    else:
        printed = subprocess.check_output([sys.executable], input=source, cwd=HERE, text=True)
    answer = json.loads(printed)
    return answer["results"], answer["megabytes"]


def percentile(values, share):
    ordered = sorted(values)
    return ordered[ceil(share * len(ordered)) - 1]


def ms(seconds):
    return f"{1000 * seconds:.{1 if seconds < 0.01 else 0}f}"


def table(title, *columns):
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)
