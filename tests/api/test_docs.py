"""The manual's examples run, and its tables are complete."""

import json
import os
import re
import subprocess
import sysconfig
from pathlib import Path

from sevenfold_api.errors import STATUSES
from sevenfold_api.settings import PREFIX, Settings

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def block(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_walk_goes_from_pack_to_rank(new_server, curl):
    server = new_server().seed().start()
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    printed = subprocess.check_output(
        ["sh", "-euc", block("api.md", "sh")], env={"PATH": path, "SERVER": server.url}
    )
    receipt, leaderboard = map(json.loads, printed.splitlines())
    me = leaderboard["me"]
    assert (receipt["rank"], receipt["players"], receipt["hints"]) == (1, 1, 1)
    assert (me["rank"], me["name"], me["actions"]) == (1, "Ada", receipt["actions"])


def test_every_error_code_and_setting_is_described():
    assert not [code for code in STATUSES if f"`{code}`" not in page("api.md")]
    names = [f"`{PREFIX}{name.upper()}`" for name in Settings.model_fields]
    assert not [name for name in names if name not in page("operating.md")]
