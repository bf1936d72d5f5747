// The pages' way to the engine on a server. site/engine.js offers the same without one.

import { locale } from "../shared/translation.js";

const API = new URL("../../api/v1", import.meta.url).href;
const GONE = 4404;

/** @type {Engine["request"]} */
export function request(url, options) {
  const { method, headers, body, signal, onUpload } = options;
  if (!(onUpload && body instanceof Blob)) return fetch(API + url, options);
  // fetch cannot tell how much it has sent.
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const sending = new XMLHttpRequest();
    sending.open(method, API + url);
    for (const [name, value] of Object.entries(headers)) sending.setRequestHeader(name, value);
    sending.upload.onprogress = ({ loaded, total }) => onUpload(loaded / total);
    sending.onerror = sending.onabort = reject;
    sending.onload = () => {
      const headers = { "content-type": `${sending.getResponseHeader("content-type")}` };
      resolve(new Response(sending.response, { status: sending.status, headers }));
    };
    signal?.addEventListener("abort", () => sending.abort());
    sending.send(body);
  });
}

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
