// The engine on Pyodide as it comes: its whole library as source, and nothing compiled ahead.

import { loadPyodide } from "/pyodide.mjs";

const engine = fetch("/engine.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await engine, "zip");
const request = JSON.stringify({ call: "deal", args: { variant: "freecell", number: 1 } });
postMessage(pyodide.pyimport("sevenfold_engine.bridge").call(request).next().value);
