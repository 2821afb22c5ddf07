"""Print the files of the standard library that Pyodide and the engine load."""

import importlib
import json
import sys
import traceback

sys.path.append("/engine")
importlib.import_module("sevenfold_engine.bridge")

# Opening a zip and describing a fault import more, but only when they first happen.
importlib.import_module("encodings.cp437")
try:
    json.loads("{")
except ValueError:
    traceback.format_exc()

specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
origins = [spec.origin for spec in specs if spec and spec.origin]
print(json.dumps(sorted({origin.split(".zip/")[1] for origin in origins if ".zip/" in origin})))
