"""Cases in the batch format of the command line, each with the answer to `expect`."""

import json
from pathlib import Path

from sevenfold_engine import Deal


def cases(name):
    lines = Path(__file__).with_name(f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def deal_of(case):
    return Deal.of(case["variant"], case.get("number"), case.get("deck"))


def label(case):
    return f"{case['variant']} {case.get('number', 'deck')} {case.get('about', '')}".strip()
