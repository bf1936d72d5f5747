// The database's file, kept in IndexedDB in blocks. Each save is one transaction, and is refused
// if another tab has saved since this one last looked.

const BLOCK = 16_384;
const VERSION = 1; // of this layout; the database has its own

/** The browser lets this site keep nothing. */
export class Forbidden extends Error {}

/** The file then lasts as long as the worker. */
export const NO_DISK = { catch_up: async () => false, save: async () => "saved" };

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  try {
    const opening = indexedDB.open("letterduel", VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore("blocks");
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    return database;
  } catch {
    throw new Forbidden();
  }
}

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} path
 */
export async function openDisk(FS, path) {
  const database = await connect();
  const changed = new Set();
  /** @type {number | null | undefined} Of the save that the file stands on; undefined before the first. */
  let stamp = null;

  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  const node = FS.create(path);
  const { write } = node.stream_ops;
  node.stream_ops = {
    ...node.stream_ops,
    /** @type {(stream: object, buffer: object, offset: number, length: number, at: number, ...rest: unknown[]) => number} */
    write(stream, buffer, offset, length, at, ...rest) {
      for (let block = Math.floor(at / BLOCK); block * BLOCK < at + length; block++)
        changed.add(block);
      return write(stream, buffer, offset, length, at, ...rest);
    },
  };

  return {
    async catch_up() {
      const blocks = database.transaction("blocks").objectStore("blocks");
      const kept = await resultOf(blocks.get("stamp"));
      if (kept === stamp) return false;
      const parts = await resultOf(blocks.getAll(IDBKeyRange.upperBound(Infinity)));
      FS.writeFile(path, new Uint8Array(await new Blob(parts).arrayBuffer()));
      changed.clear();
      stamp = kept;
      return true;
    },

    save() {
      const [before, after] = [stamp, Math.random()];
      const saving = database.transaction("blocks", "readwrite");
      const blocks = saving.objectStore("blocks");
      stamp = null;
      const kept = blocks.get("stamp");
      kept.onsuccess = () => {
        if (kept.result !== before) return saving.abort();
        const file = node.contents.subarray(0, node.usedBytes);
        for (const at of changed) blocks.put(file.slice(at * BLOCK, (at + 1) * BLOCK), at);
        blocks.put(after, "stamp");
      };
      return new Promise((resolve) => {
        saving.onabort = () => resolve(saving.error ? "full" : "overtaken");
        saving.oncomplete = () => {
          changed.clear();
          stamp = after;
          resolve("saved");
        };
      });
    },
  };
}
