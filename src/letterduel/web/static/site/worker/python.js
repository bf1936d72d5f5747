// Python, with letterduel on its path.

import { loadPyodide } from "../../../runtime/pyodide.js";
import { Files, fetchIndex, fetchPack } from "./files.js";

const [INTERPRETER, GLUE] = ["interpreter.zst.bin", "glue.zst.bin"];

// WebKit 18 accepts the wasm-gc with which Python calls C, and then crashes on an iPhone or iPad.
// An iPad says that it is a Mac.
const MISHANDLES_WASM_GC = /Version\/18\..*Safari|OS 18_/.test(navigator.userAgent);

async function imported(/** @type {Uint8Array} */ bytes) {
  let glue = new TextDecoder().decode(bytes);
  // Python then calls through JavaScript, as in a browser that has no wasm-gc.
  if (MISHANDLES_WASM_GC)
    glue = glue.replace("trampolineModule=getWasmTrampolineModule()", "throw 0");
  const address = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  return (await import(address)).default;
}

/**
 * Nothing here needs a host to compress it or know its type.
 * @param {(share: number) => void} onProgress
 */
export async function startPython(onProgress = () => {}) {
  const { settings, packs, books } = await fetchIndex();
  const first = Object.keys(packs).filter((name) => packs[name].is_first);
  const total = first.reduce((sum, name) => sum + packs[name].size, 0);
  let arrived = 0;
  const get = (/** @type {string} */ name) =>
    fetchPack(name, (bytes) => onProgress((arrived += bytes) / total));
  const files = new Files();
  /** @type {Record<string, Uint8Array>} */
  const ready = {};
  const [module, createPyodideModule] = await Promise.all([
    get(INTERPRETER).then(WebAssembly.compile),
    get(GLUE).then(imported),
    ...first
      .filter((name) => ![INTERPRETER, GLUE].includes(name))
      .map(async (name) => (ready[name] = await get(name))),
  ]);
  // Pyodide has no setting for an interpreter that is compiled already, so what it fetches is empty.
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const python = await loadPyodide({
    ...settings,
    createPyodideModule,
    indexURL: "data:,",
    stdLibURL: "data:,",
    fsInit(/** @type {unknown} */ FS) {
      files.mount(FS, packs, ready);
      for (const [path, book] of Object.entries(books)) files.mountInPieces(FS, path, book);
    },
  });
  return { python, files };
}
