import os
from pathlib import Path

import pytest

import sevenfold_api


@pytest.fixture(scope="session")
def app_dir():
    """The built app that the server serves."""
    installed = Path(sevenfold_api.__file__).with_name("static")
    folder = Path(os.environ.get("SEVENFOLD_APP_DIR") or installed)
    if not (folder / "index.html").exists():
        pytest.fail(f"There is no app in {folder}. Build it: python -m web.build", pytrace=False)
    return folder
