// The browser's small store. Each value is under a key of its own, so that two tabs never
// overwrite each other's.

import { host } from "./host.js";

const PREFIX = host.storePrefix;

/** @type {Record<string, string>} */
const unkept = {};
const store = () => (host.isEmbedded ? unkept : localStorage);

export function read(/** @type {string} */ key) {
  try {
    return JSON.parse(store()[PREFIX + key] ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} It throws if the store is full or forbidden. */
export function write(key, value) {
  if (value === null) delete store()[PREFIX + key];
  else store()[PREFIX + key] = JSON.stringify(value);
}

export function keysFrom(/** @type {string} */ start) {
  try {
    const keys = Object.keys(store()).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
