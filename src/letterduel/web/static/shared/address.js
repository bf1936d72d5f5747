// The app's paths, and the links that stand for them on this host.

import { host } from "./host.js";

/** @type {string | undefined} Where an embedded game has gone, which its address does not show. */
let unseenPath;

export const goUnseen = (/** @type {string} */ path) => (unseenPath = path.slice(1));

/** As a server would have it, at the top of its host. */
export const here = () => new URL(`${location.origin}/${unseenPath ?? host.pathHere()}`);

export const query = () => Object.fromEntries(here().searchParams);

/** A link carries a token after its #, which no server or proxy is sent. */
export const secretHere = (/** @type {string} */ name) =>
  new URLSearchParams(here().hash.slice(1)).get(name);

/** @param {object} values Those that are null or undefined are left out. */
export const asQuery = (values) =>
  `?${new URLSearchParams(Object.entries(values).filter(([, value]) => value != null))}`;

/**
 * The site's lists and games are in one browser alone. By path: a link that leads any other browser
 * to the same words. The address carries it as `else`.
 * @type {Map<string, string>}
 */
export const standIns = new Map();

/** What an `href` has to say for a path or a query of the app. */
export function linkTo(/** @type {string | URL} */ path) {
  const { pathname, search, hash } = new URL(path, here());
  const other = standIns.get(pathname);
  return host.linkPrefix + pathname + search + (hash || (other ? `#else=${other}` : ""));
}
