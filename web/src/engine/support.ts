const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
// A function type that takes an externref, and an exception tag of that type. Pyodide needs both.
const NEWER_SECTIONS = [1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

/** Why this browser cannot run Python, if it cannot. Pyodide itself would hang without a word. */
export function whatIsMissing(): "noWebAssembly" | "tooOld" | null {
  if (!compiles(EMPTY_MODULE)) return "noWebAssembly";
  if (!compiles([...EMPTY_MODULE, ...NEWER_SECTIONS]) || !globalThis.Worker) return "tooOld";
  return null;
}

function compiles(module: number[]): boolean {
  try {
    new WebAssembly.Module(Uint8Array.from(module));
    return true;
  } catch {
    return false;
  }
}
