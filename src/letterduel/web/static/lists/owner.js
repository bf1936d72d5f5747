// What only a list's owner may do.

import { call } from "../shared/api.js";
import { linkButton, saveFile } from "../shared/elements.js";
import { remember, remembered, tokenFor } from "../shared/memory.js";
import { t } from "../shared/translation.js";

export const ownersKey = (/** @type {string} */ id) => ({ id, token: tokenFor("lists", id) });

export function keepList(/** @type {Api.WordList} */ { id, token, name, words }) {
  remember("lists", id, { name, words, ...(token && { token }) });
}

/** The id of the list that a homework of this browser's owner is on. */
export async function listOfHomework(/** @type {string} */ id) {
  // Only the engine knows, as the homework may have been set in another browser.
  for (const { token } of remembered("lists")) {
    const list = token && (await call("GET /homework/{id}", { id, token })).list;
    if (list) return list;
  }
}

/**
 * @param {string} name The file's, without its suffix.
 * @param {import("../shared/problem.js").Problem} problem
 * @param {(kind: "xlsx" | "csv") => Promise<Blob>} fetchFile
 */
export function downloadButtons(name, problem, fetchFile) {
  const download = (/** @type {"xlsx" | "csv"} */ kind) =>
    problem.guard(async () => saveFile(await fetchFile(kind), `${name}.${kind}`));
  return [
    linkButton(t("Download for Excel"), download("xlsx")),
    linkButton(t("Download as CSV"), download("csv")),
  ];
}
