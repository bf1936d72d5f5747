// The browser's small store. Each value is under a key of its own, so that two tabs never
// overwrite each other's.

import { host } from "./host.js";

const PREFIX = host.storePrefix;

export function read(/** @type {string} */ key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} It throws if the store is full or forbidden. */
export function write(key, value) {
  if (value === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, JSON.stringify(value));
}

export function keysFrom(/** @type {string} */ start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
