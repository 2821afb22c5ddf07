import shutil

from web.build import ROOT

FOLDERS = ("api", "engine", "service-worker", "web")
MADE_BY_BUILDS = shutil.ignore_patterns("__pycache__", "static", "courts", ".building-*")


def copy_sources(to):
    """What a fresh clone would have for building, with this tree's uncommitted changes."""
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, to / folder, ignore=MADE_BY_BUILDS)
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, to)
    return to
