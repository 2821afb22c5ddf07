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
try {
  const pyodide = await loadPyodide({
    env,
    stdLibURL: stdlib ?? undefined,
    async fsInit(files) {
      for (const [inside, root] of Object.entries(mounts)) {
        files.mkdirTree(inside);
        files.mount(files.filesystems.NODEFS, { root }, inside);
      }
    },
  });
  pyodide.runPython(source);
} catch (error) {
  // Left to itself, Node would print the megabyte-long line that the error came from.
  console.error(String(error));
  process.exitCode = 1;
}
