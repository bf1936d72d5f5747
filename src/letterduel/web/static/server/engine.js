// The pages' way to the engine on a server. site/engine.js offers the same without one.

import { locale } from "../shared/translation.js";

const API = new URL("../../api/v1", import.meta.url).href;
const GONE = 4404;

/** @type {Engine["request"]} */
export const request = (url, options) => fetch(API + url, options);

/** @type {Engine["watch"]} */
export function watch(id, { onView, onClose, signal }) {
  const socket = new WebSocket(`${API.replace("http", "ws")}/games/${id}/live?locale=${locale}`);
  socket.onmessage = (event) => onView(JSON.parse(event.data));
  socket.onclose = ({ code }) => signal.aborted || onClose(code === GONE);
  signal.addEventListener("abort", () => socket.close());
}

/** @type {Engine["pictureAt"]} */
export const pictureAt = async (url) => API + url;

// Every browser reaches the same pages, so an address needs nothing to stand in for it.
export const standIn = () => {};
export const standInHere = () => null;
