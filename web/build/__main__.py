import argparse
import sys
from pathlib import Path

from . import ROOT, BuildError
from .app import build

parser = argparse.ArgumentParser(prog="python -m web.build", description="Build the app.")
parser.add_argument("--out", type=Path, default=ROOT / "api" / "sevenfold_api" / "static")
parser.add_argument(
    "--quick",
    action="store_true",
    help="for development: keep the last starter deals, compress lightly, and allow any size",
)
options = parser.parse_args()
try:
    build(options.out.resolve(), quick=options.quick)
except BuildError as error:
    sys.exit(f"The app was not built: {error}")
