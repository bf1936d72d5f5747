// Python's files. They come in compressed packs, and most are fetched only when first read.

import { ZSTDDecoder } from "../../../runtime/zstddec.js";

const RUNTIME = new URL("../../../runtime/", import.meta.url);
const IO_ERROR = 29; // as Emscripten numbers them

/** A pack could not be fetched. */
export class Unreachable extends Error {}

/** @typedef {{ size: number, files: Record<string, number> }} Pack */
/** @typedef {{ size: number, pieces: { name: string, size: number }[] }} Book A file of which little is read. */

/** @type {(name: string, onBytes?: (count: number) => void) => Promise<ArrayBuffer>} */
export async function download(name, onBytes = () => {}) {
  try {
    const response = await fetch(new URL(name, RUNTIME));
    if (!response.ok) throw new Unreachable(name);
    const counting = new TransformStream({
      transform: (chunk, next) => (onBytes(chunk.length), next.enqueue(chunk)),
    });
    return await new Response(response.body?.pipeThrough(counting)).arrayBuffer();
  } catch {
    throw new Unreachable(name);
  }
}

/** Python cannot wait in the midst of an import, but a worker may. */
export function fetchNow(/** @type {string | URL} */ url) {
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
export const decoding = decoder.init();

/** @type {(name: string, buffer: ArrayBuffer) => Uint8Array<ArrayBuffer>} */
export function unpacked(name, buffer) {
  return name.endsWith(".zst.bin")
    ? decoder.decode(new Uint8Array(buffer))
    : new Uint8Array(buffer);
}

/** @type {() => Promise<{ settings: object, packs: Record<string, Pack>, books: Record<string, Book>, stages: Record<string, string[]> }>} */
export const fetchIndex = async () =>
  JSON.parse(new TextDecoder().decode(await download("packs.json")));

/** @type {(FS: any, path: string, size: number) => any} */
function emptyFile(FS, path, size) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  return Object.assign(FS.create(path, 0o444), { usedBytes: size });
}

export class Files {
  /** Whether a read has failed for want of a network. */
  hasMissed = false;
  /** @type {Record<string, ArrayBuffer>} Packs that were fetched ahead, until they are read. */
  #ahead = {};

  offer(/** @type {Record<string, ArrayBuffer>} */ packs) {
    Object.assign(this.#ahead, packs);
  }

  /**
   * @param {any} FS Emscripten's file system.
   * @param {Record<string, Pack>} packs
   */
  mount(FS, packs) {
    for (const [name, pack] of Object.entries(packs)) {
      const nodes = Object.entries(pack.files).map(([path, size]) => {
        const node = emptyFile(FS, path, size);
        const get = () => (fill(this.#fetch(FS, name, pack)), node.contents);
        return Object.defineProperty(node, "contents", { get, configurable: true });
      });
      function fill(/** @type {Uint8Array} */ bytes) {
        let end = 0;
        for (const node of nodes)
          Object.defineProperty(node, "contents", {
            value: bytes.subarray(end, (end += node.usedBytes)),
          });
      }
    }
  }

  /** @type {(FS: any, path: string, book: Book) => void} Only the pieces that are read are fetched. */
  mountInPieces(FS, path, { size, pieces }) {
    const [node, step] = [emptyFile(FS, path, size), pieces[0].size];
    /** @type {Uint8Array[]} */
    const kept = [];
    /** @type {(stream: object, buffer: Int8Array, offset: number, length: number, start: number) => number} */
    const read = (_, buffer, offset, length, start) => {
      const end = Math.min(start + length, size);
      for (let at = start; at < end; at += step - (at % step)) {
        const number = Math.floor(at / step);
        kept[number] ??= this.#fetch(FS, pieces[number].name, pieces[number]);
        buffer.set(kept[number].subarray(at % step, end - number * step), offset + at - start);
      }
      return Math.max(end - start, 0);
    };
    node.stream_ops = { ...node.stream_ops, read };
  }

  /** @type {(FS: any, name: string, pack: { size: number }) => Uint8Array} */
  #fetch(FS, name, { size }) {
    const buffer = this.#ahead[name] ?? fetchNow(new URL(name, RUNTIME));
    delete this.#ahead[name];
    if (buffer?.byteLength === size) return unpacked(name, buffer);
    this.hasMissed = true;
    throw new FS.ErrnoError(IO_ERROR);
  }
}
