/** Runs a Python script in Pyodide under Node. See `run_python` in runtime.py. */

import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

interface Order {
  source: string;
  stdlib: string | null;
  /** Folders of this machine, by the place where Python will see them. */
  mounts: Record<string, string>;
  env: Record<string, string>;
}

const { source, stdlib, mounts, env } = (await json(process.stdin)) as Order;
const pyodide = await loadPyodide({ env, stdLibURL: stdlib ?? undefined });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
try {
  pyodide.runPython(source);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
