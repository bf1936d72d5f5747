// With no server between two browsers, words travel in the link itself, or in a file.

import { here } from "../shared/address.js";
import { call } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { actions, button, saveFile, small } from "../shared/elements.js";
import { standIn } from "../shared/navigation.js";
import { embedder, shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";

const LONGEST_PARCEL = 1900; // some mail programs break a link at 2,000 characters
const SIGNATURE = "letterduel:";
const WARNING = small(
  t(
    "The words are packed inside it. No page shows them, but anyone who knows how can decode them. A later change needs a new one.",
  ),
);
const TOO_MANY = t(
  "These are too many words for a link. Send this file instead; it is opened on the page “Lists” of this site.",
);

export const fitsALink = (/** @type {string} */ parcel) => parcel.length <= LONGEST_PARCEL;

/** @type {(path: string, name?: string) => Tag} */
export const fileButton = (path, name) =>
  button(t("Download the file"), () => saveFile(new Blob([SIGNATURE, path]), `${name}.letterduel`));

/** @type {WordsSharer} */
export async function parcelBox(kind, id, { token, name }) {
  const parcel = await call("GET /parcels/{kind}/{id}", { kind, id, token });
  standIn(here().pathname, fitsALink(parcel) ? `/open/${parcel}` : "");
  const box = await shareBox();
  const embed = embedder(box);
  return (label, query = "") => {
    const path = `/open/${parcel}${query}`;
    return [
      fitsALink(parcel)
        ? box.draw(label, path, WARNING)
        : h(
            "div",
            { class: "share" },
            h("p", {}, TOO_MANY),
            actions(fileButton(path, name)),
            WARNING,
          ),
      kind !== "homework" && embed({ parcel }, query),
    ];
  };
}

/** The path that a file from `parcelBox` holds; null for any other file. */
export async function linkIn(/** @type {Blob} */ file) {
  const start = `${SIGNATURE}/open/`;
  if (!(await file.slice(0, 40).text()).trimStart().startsWith(start)) return null;
  return (await file.text()).replace(/\s/g, "").slice(SIGNATURE.length);
}
