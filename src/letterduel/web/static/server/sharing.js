// On a server every browser reaches the same games and words, so a page's address is its link.

import { h } from "../shared/dom.js";
import { every } from "../shared/navigation.js";
import { embedder, shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";

const MILLISECONDS_BETWEEN_LOOKS = 2000;

/** @type {Rooms} */
export const rooms = {
  title: t("Open a room"),
  about: h(
    "p",
    {},
    t("Everyone plays live on their own device, and a computer can take any seat."),
  ),
  ghost: t("A Ghost room"),
  hangman: t("A Hangman room"),
  seats: [["friend", t("A friend, by link")]],
  belowSeats: null,
  fields: (form) => form.checkbox("slow", t("Play over days: a seat is kept for two weeks")),
};

/** @type {WordsSharer} */
export async function shareWords(kind, id) {
  const box = await shareBox();
  const embed = embedder(box);
  return (label, query = "") => [
    box.draw(label, `/${kind}/${id}${query}`),
    kind !== "homework" && embed({ [kind === "lists" ? "words" : "puzzle"]: id }, query),
  ];
}

export { embedder as setupEmbedder };

export const replayPath = async (/** @type {string} */ id) => `/games/${id}/review`;

/** No file stands for a link here. */
export const linkIn = async () => null;

/** For what people on other devices may change, while the page is in view. */
export const keepFresh = (/** @type {() => Promise<unknown>} */ refresh) =>
  every(MILLISECONDS_BETWEEN_LOOKS, () => document.hidden || refresh());

/** @type {(id: string, title?: string) => string | undefined} With one, a game is offered to go on with. */
export const importedTitle = (_id, title) => title;

/** They may be other people's too, and they expire. */
export async function forgetGames() {}
