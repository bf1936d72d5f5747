// Opens the page that the path names.

import { here } from "./shared/address.js";
import { drawWith, focus, h } from "./shared/dom.js";
import { heading } from "./shared/elements.js";
import { framed } from "./shared/frame.js";
import { host } from "./shared/host.js";
import { navigate, whileHere } from "./shared/navigation.js";
import { messageOf } from "./shared/problem.js";
import { t } from "./shared/translation.js";

/** Each module exports an `Opener` as `open`. A star stands for its `id`. */
const PAGES = {
  "/": "games/home",
  "/(hangman|ghost)": "games/setup",
  "/more": "games/more",
  "/embed": "games/embed",
  "/friends": "games/friends",
  "/puzzles/*": "games/set-word",
  "/games/*": "games/game",
  "/games/*/review": "review/review",
  "/explore/ghost": "explore/ghost",
  "/explore/hangman": "explore/hangman",
  "/explore/hardest": "explore/hardest",
  "/daily": "practice/daily",
  "/practice": "practice/practice",
  "/practice/*": "practice/exercise",
  "/record": "practice/statistics",
  "/lists": "lists/upload",
  "/lists/*": "lists/list",
  "/lists/*/edit": "lists/editor",
  "/lists/*/worksheet": "lists/worksheet",
  "/lists/*/projector": "lists/projector",
  "/homework/*": "homework/homework",
  "/homework/*/results": "homework/results",
  ...host.pages,
};

/** @returns {Promise<Page>} */
async function openPage() {
  for (const [path, module] of Object.entries(PAGES)) {
    const match = new RegExp(`^${path.replace("/*", "/([\\w-]+)")}$`).exec(here().pathname);
    if (match) return (await whileHere(import(`./${module}.js`))).open(match[1]);
  }
  throw new Error(t("There is no such page."));
}

/** @type {(error: unknown) => Page} */
const nothingHere = (error) => ({
  draw: () => [
    heading(t("Nothing here")),
    h("p", { role: "alert" }, messageOf(error)),
    h("p", {}, h("a", { href: "/" }, t("Start a game"))),
  ],
});

let visits = 0;

navigate(async () => {
  const visit = ++visits;
  const show = (/** @type {Page} */ page) => drawWith(() => framed(page, visit));
  if (document.fullscreenElement) document.exitFullscreen();
  document.body.className = document.body.style.cssText = "";
  show({ draw: () => null });
  if (visit > 1) focus(document.querySelector("main"), { preventScroll: true });
  try {
    const page = await whileHere(openPage());
    show(page);
    await page.begin?.();
  } catch (error) {
    show(nothingHere(error));
  }
});
