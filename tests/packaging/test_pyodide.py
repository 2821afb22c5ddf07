"""The bundle that players download is the same engine, and gives the same answers."""

import json
from pathlib import Path
from zipfile import ZipFile

from sevenfold_engine import VARIANTS
from tests.packaging.answers import answer
from tests.vectors import cases
from web.build import ENGINE, runtime

WINS = {c["variant"]: c for c in reversed(cases("logs")) if c["expect"]["status"] == "won"}
QUESTIONS = {
    "decks": cases("decks"),
    "logs": cases("logs"),
    "perft": cases("perft"),
    # Every verdict case briefly; then, for longer, each variant's opening and the end of a win.
    "verdicts": [case | {"nodes": 50} for case in cases("verdicts")]
    + [{"variant": variant, "number": 2, "nodes": 2000} for variant in VARIANTS]
    + [w | {"log": " ".join(w["log"].split()[:-25]), "nodes": 2000} for w in WINS.values()],
    "coaching": [{"variant": variant, "seed": 7} for variant in ("pyramid", "klondike-3")],
}
SCRIPT = """
import json
from answers import answer
with open("/work/questions.json") as questions:
    print(json.dumps(answer(json.load(questions))))
"""


def shipped(app_dir, pattern):
    (file,) = (app_dir / "assets").glob(pattern)
    return file


def test_the_shipped_bundle_answers_as_cpython_does(app_dir, tmp_path):
    for name, content in runtime.interpreter().items():
        assert shipped(app_dir, f"pyodide-*/{name}").read_bytes() == content
    (tmp_path / "questions.json").write_text(json.dumps(QUESTIONS))
    printed = runtime.run_python(
        SCRIPT,
        mounts={"/assets": app_dir / "assets", "/tests": Path(__file__).parent, "/work": tmp_path},
        stdlib=shipped(app_dir, "library-*.zip"),
        env={"PYTHONPATH": f"/assets/{shipped(app_dir, 'engine-*.zip').name}:/tests"},
    )
    on_pyodide, on_cpython = json.loads(printed), answer(QUESTIONS)

    for kind, asked in QUESTIONS.items():
        for case, there, here in zip(asked, on_pyodide[kind], on_cpython[kind], strict=True):
            assert there == here, case
    for kind in ("decks", "logs", "perft"):
        for case, there in zip(QUESTIONS[kind], on_pyodide[kind], strict=True):
            for field, expected in case["expect"].items():
                in_order = sorted if field == "legal_moves" else lambda value: value
                assert in_order(there[field]) == in_order(expected), case
    solved = zip(QUESTIONS["verdicts"], on_pyodide["verdicts"], strict=True)
    assert {case["variant"] for case, there in solved if there["solution"]} == set(VARIANTS)


def test_the_whole_engine_is_shipped_as_bytecode(app_dir):
    sources = {f"{f.relative_to(ENGINE.parent).as_posix()}c" for f in ENGINE.rglob("*.py")}
    with ZipFile(shipped(app_dir, "engine-*.zip")) as archive:
        assert set(archive.namelist()) == sources
