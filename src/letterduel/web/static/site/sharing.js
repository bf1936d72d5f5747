// With no server between two browsers, words travel in the link itself, or in a file.

import { here } from "../shared/address.js";
import { call } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { actions, button, saveFile, small } from "../shared/elements.js";
import { recall } from "../shared/memory.js";
import { embedder, shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";
import { needsServer } from "./needs-server.js";
import { standIn } from "./stand-ins.js";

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
const NO_ROOMS = needsServer(t("Playing live on several devices needs a server."));

/** @type {Rooms} */
export const rooms = {
  title: t("Share this screen"),
  about: NO_ROOMS,
  ghost: t("Play {game}", { game: t("Ghost") }),
  hangman: t("Play {game}", { game: t("Hangman") }),
  seats: [],
  belowSeats: NO_ROOMS,
  fields: () => null,
};

export const fitsALink = (/** @type {string} */ parcel) => parcel.length <= LONGEST_PARCEL;

/** @type {(path: string, name?: string) => Tag} */
export const fileButton = (path, name) =>
  button(t("Download the file"), () => saveFile(new Blob([SIGNATURE, path]), `${name}.letterduel`));

/** @type {WordsSharer} */
export async function shareWords(kind, id, { token, name }) {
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

/** A list of one's own is embedded from its page, which packs its words. */
export function setupEmbedder(/** @type {Parameters<typeof embedder>[0]} */ box) {
  const embed = embedder(box);
  return (/** @type {Record<string, any>} */ setup) =>
    !recall("lists", `${setup.words}`) && embed(setup);
}

/** The guesses travel in the link. */
export const replayPath = async (/** @type {string} */ id) =>
  `/open/${await call("GET /parcels/{kind}/{id}", { kind: "games", id })}`;

/** The path that a file from `fileButton` holds; null for any other file. */
export async function linkIn(/** @type {Blob} */ file) {
  const start = `${SIGNATURE}/open/`;
  if (!(await file.slice(0, 40).text()).trimStart().startsWith(start)) return null;
  return (await file.text()).replace(/\s/g, "").slice(SIGNATURE.length);
}

/** No other device changes anything here. */
export function keepFresh() {}

/** The game itself stayed behind, so it is not offered to go on with. */
export const importedTitle = (/** @type {string} */ id) => recall("games", id)?.title;

export const forgetGames = () => call("DELETE /storage/games", {});
