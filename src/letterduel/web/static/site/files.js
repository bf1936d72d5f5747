// Python's files. They come in compressed packs, and most are fetched only when first read.

// biome-ignore lint/correctness/noUnresolvedImports: the build puts it there
import { ZSTDDecoder } from "../../runtime/zstddec.js";

const RUNTIME = new URL("../../runtime/", import.meta.url);
const IO_ERROR = 29; // as Emscripten numbers them

/** A pack could not be fetched. */
export class Unreachable extends Error {}

async function download(name, onBytes = () => {}) {
  try {
    const response = await fetch(new URL(name, RUNTIME));
    if (!response.ok) throw new Unreachable(name);
    const counting = new TransformStream({
      transform: (chunk, next) => (onBytes(chunk.length), next.enqueue(chunk)),
    });
    return await new Response(response.body.pipeThrough(counting)).arrayBuffer();
  } catch {
    throw new Unreachable(name);
  }
}

/** Python cannot wait in the midst of an import, but a worker may. */
export function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? request.response : null;
}

const decoder = new ZSTDDecoder();
const decoding = decoder.init();

function unpacked(name, buffer) {
  return name.endsWith(".zst.bin") ? decoder.decode(new Uint8Array(buffer)) : new Uint8Array(buffer);
}

export async function fetchPack(name, onBytes) {
  const [buffer] = await Promise.all([download(name, onBytes), decoding]);
  return unpacked(name, buffer);
}

export const fetchIndex = async () =>
  JSON.parse(new TextDecoder().decode(await download("packs.json")));

export class Files {
  /** Whether a read has failed for want of a network. */
  hasMissed = false;

  /** `ready` has the unpacked bytes of the packs that have been fetched ahead. */
  mount(FS, packs, ready) {
    for (const [name, pack] of Object.entries(packs)) {
      const nodes = Object.entries(pack.files).map(([path, size]) => {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        const node = Object.assign(FS.create(path, 0o444), { usedBytes: size });
        const get = () => (fill(this.#fetch(FS, name, pack)), node.contents);
        return Object.defineProperty(node, "contents", { get, configurable: true });
      });
      function fill(bytes) {
        let end = 0;
        for (const node of nodes)
          Object.defineProperty(node, "contents", {
            value: bytes.subarray(end, (end += node.usedBytes)),
          });
      }
      if (ready[name]) fill(ready[name]);
    }
  }

  #fetch(FS, name, { size }) {
    const buffer = fetchNow(new URL(name, RUNTIME));
    if (buffer?.byteLength === size) return unpacked(name, buffer);
    this.hasMissed = true;
    throw new FS.ErrnoError(IO_ERROR);
  }
}
