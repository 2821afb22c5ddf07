"""Compile /work/archive.zip in place with pyodide-build.

Its `pyodide py-compile` command writes the bytecode of the Python that runs it, and Pyodide accepts
only its own. So the command's compiler is run here, inside Pyodide.
"""

import sys
from pathlib import Path

sys.path.append("/tools")
from pyodide_build._py_compile import _py_compile_archive

_py_compile_archive(Path("/work/archive.zip"), keep=False, verbose=False, compression_level=0)
