// iOS 18 passes the feature test for wasm-GC, and can then crash in CPython's call trampoline.
// Pyodide 314.0.8 no longer looks out for iOS, so we do. See docs/offline.md.

/** Every browser on an iPhone or iPad, and Safari on a Mac: a worker cannot tell it from an iPad. */
export const isAppleWebKit = (agent: string): boolean =>
  /iPhone|iPad|iPod|Macintosh/.test(agent) && /AppleWebKit/.test(agent) && !/Chrome\//.test(agent);

export const usesWasmGc = !isAppleWebKit(navigator.userAgent);

/** An export of each of Pyodide's two modules that use wasm-GC. Both are under a kilobyte. */
const GC_EXPORTS = /trampoline_call|Jsv_GetError_import/;

function refuseIfGc(bytes: AllowSharedBufferSource): void {
  if (bytes.byteLength < 1024 && GC_EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("wasm-GC is off.");
}

/** Makes those modules fail to compile in this worker, as in a browser that lacks wasm-GC. */
export function turnOffWasmGc(): void {
  const { Module, compile } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseIfGc(bytes);
      return new Module(bytes);
    },
  });
  WebAssembly.compile = async (bytes) => {
    refuseIfGc(bytes);
    return compile(bytes);
  };
}
