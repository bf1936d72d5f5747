// Python, with letterduel on its path.

import { loadPyodide } from "../../../runtime/pyodide.js";
import { decoding, download, Files, fetchIndex, unpacked } from "./files.js";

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
 * Nothing here needs a host to compress it or know its type. Each stage has the whole line to itself,
 * and arrives while the one before it is put to work: the interpreter, its library, the
 * application, the words.
 * @param {(share: number) => void} onProgress
 * @param {string} [language] Whose words and messages will be needed first.
 */
export async function startPython(onProgress = () => {}, language = undefined) {
  let [arrived, total] = [0, Infinity];
  const get = (/** @type {string} */ name) =>
    download(name, (bytes) => onProgress((arrived += bytes) / total));
  const stage = async (/** @type {string[]} */ names) =>
    Object.fromEntries(await Promise.all(names.map(async (name) => [name, await get(name)])));
  const index = fetchIndex().then((index) => {
    const names = [
      INTERPRETER,
      GLUE,
      ...index.stages.python,
      ...index.stages.application,
      ...(index.stages[`${language}`] ?? []),
    ];
    total = names.reduce((sum, name) => sum + index.packs[name].size, 0);
    return index;
  });
  const [{ settings, packs, books, stages }, fetched] = await Promise.all([
    index,
    stage([INTERPRETER, GLUE]),
    decoding,
  ]);
  const library = stage(stages.python);
  const application = library.then(() => stage(stages.application));
  const words = application.then(() => stage(stages[`${language}`] ?? [])).catch(() => ({}));
  const [module, createPyodideModule, ready] = await Promise.all([
    WebAssembly.compile(unpacked(INTERPRETER, fetched[INTERPRETER])),
    imported(unpacked(GLUE, fetched[GLUE])),
    library,
  ]);
  const files = new Files();
  files.offer(ready);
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
      files.mount(FS, packs);
      for (const [path, book] of Object.entries(books)) files.mountInPieces(FS, path, book);
    },
  });
  files.offer(await application);
  return { python, files, words: words.then((later) => files.offer(later)) };
}
