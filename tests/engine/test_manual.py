import doctest
from pathlib import Path

import sevenfold_engine
from sevenfold_engine.refusals import SENTENCES

DOCS = Path(__file__).parents[2] / "docs"


def test_the_example_runs():
    failed, tried = doctest.testfile(str(DOCS / "architecture.md"), False, encoding="utf-8")
    assert (failed, tried) == (0, 4)


def test_every_refusal_code_is_documented():
    manual = (DOCS / "rules.md").read_text(encoding="utf-8")
    assert [code for code in SENTENCES if f"`{code}`" not in manual] == []


def test_released_names_stay_public():
    released = {"VARIANTS", "BadInput", "Deal", "Game", "IllegalMove", "verify"}
    assert released <= set(sevenfold_engine.__all__) & set(vars(sevenfold_engine))
