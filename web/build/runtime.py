"""The Pyodide bundle: the interpreter, the part of its library that is used, and the engine."""

import io
import json
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from . import ENGINE
from .cache import cached, digest, digest_files
from .node import MODULES, run_script

PYODIDE = MODULES / "pyodide"
_SCRIPTS = Path(__file__).with_name("in_pyodide")

# Pyodide imports these as it starts, for features that the app never uses: an event loop, fetching
# packages, and help(). With all that they import in turn, they are half of its library's bytecode.
# The imports from JavaScript stay, because Pyodide makes no snapshot without them.
_STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"from pyodide_js._api import scheduleCallback\n"
    b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": b"from pyodide_js import loadedPackages\n"
    b"SITE_PACKAGES = DSO_DIR = object()\n"
    b"def init_loaded_packages(): pass",
    "_pyodide/docstring.py": b"def get_cmeth_docstring(function): return ''",
}


def run_python(
    source: str,
    mounts: Mapping[str, Path],
    stdlib: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> str:
    """Run Python in Pyodide, with its stock library or another, and return what it prints."""
    order = {"source": source, "mounts": mounts, "stdlib": stdlib, "env": env or {}}
    return run_script("run-python.ts", order)


def interpreter() -> dict[str, bytes]:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    return {name: (PYODIDE / name).read_bytes() for name in names}


def lock_file() -> dict[str, object]:
    """Pyodide's list of the packages it can fetch, emptied."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return {"info": info, "packages": {}}


def engine_digest() -> str:
    return digest_files(ENGINE.rglob("*.py"))


def engine_archive() -> bytes:
    files = ENGINE.rglob("*.py")
    return _compiled({f.relative_to(ENGINE.parent).as_posix(): f.read_bytes() for f in files})


def library_archive() -> bytes:
    """Kept apart from the engine, so that most updates leave it alone."""
    with ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        library = {name: stock.read(name) for name in stock.namelist()} | _STAND_INS

    def list_modules() -> bytes:
        with TemporaryDirectory() as work:
            file = Path(work, "library.zip")
            file.write_bytes(_zipped(library))
            return run_python(_script("list_modules"), {"/engine": ENGINE.parent}, file).encode()

    names = json.loads(cached("modules", digest(_toolchain(), engine_digest()), list_modules))
    return _compiled({name: library[name] for name in names}, docstrings=False)


def _compiled(sources: Mapping[str, bytes], *, docstrings: bool = True) -> bytes:
    archive = _zipped(sources)
    # With SOURCE_DATE_EPOCH set, bytecode is stamped with a hash of its source and not the time.
    env = {"PYTHONHASHSEED": "0", "SOURCE_DATE_EPOCH": "1000000000"}
    env["PYTHONOPTIMIZE"] = "0" if docstrings else "2"

    def compile_archive() -> bytes:
        tools = Path(str(distribution("pyodide-build").locate_file("")))
        with TemporaryDirectory() as work:
            file = Path(work, "archive.zip")
            file.write_bytes(archive)
            run_python(_script("compile_archive"), {"/work": Path(work), "/tools": tools}, env=env)
            with ZipFile(file) as compiled:
                return _zipped({name: compiled.read(name) for name in compiled.namelist()})

    return cached("bytecode", digest(_toolchain(), archive), compile_archive)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes on any machine at any time. Not compressed: Brotli does that better."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def _script(name: str) -> str:
    return (_SCRIPTS / f"{name}.py").read_text(encoding="utf-8")


def _toolchain() -> str:
    return digest_files([PYODIDE / "package.json", Path(__file__), *_SCRIPTS.glob("*.py")])
