"""Runs the `sevenfold` command in this process, which is much quicker than starting one."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from sevenfold_api.cli import main
from tests.server import environment


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def results(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        """The message of a command that got bad input, once its form has been checked."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


def sevenfold(*arguments, **settings):
    out, err = io.StringIO(), io.StringIO()
    with (
        patch("sys.argv", ["sevenfold", *map(str, arguments)]),
        patch.dict("os.environ", environment(**settings), clear=True),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Outcome(ended.value.code or 0, out.getvalue(), err.getvalue())
