// What only a list's owner may do.

import { call } from "../api.js";
import { linkButton, saveFile } from "../dom.js";
import { remember, remembered, tokenFor } from "../memory.js";
import { t } from "../translation.js";

/** An owner's link carries the token after its #, which no server or proxy is sent. */
export const ownersLink = (id) => `/lists/${id}#owner=${tokenFor("lists", id)}`;

export const asOwner = (id) => (method, path, body) =>
  call(method, path, { body, token: tokenFor("lists", id) });

export function keepList({ id, token, name, words }) {
  remember("lists", id, { name, words, ...(token && { token }) });
}

/** The id of the list that a homework of this browser's owner is on. */
export const listOfHomework = (id) =>
  remembered("lists").find((list) => list.token && list.homework?.includes(id))?.id;

/** `path` lacks its suffix. */
export function downloadButtons(ask, path, name, guard) {
  const offer = (label, kind) =>
    linkButton(
      label,
      guard(async () => saveFile(await ask("GET", `${path}.${kind}`), `${name}.${kind}`)),
    );
  return [offer(t("Download for Excel"), "xlsx"), offer(t("Download as CSV"), "csv")];
}
