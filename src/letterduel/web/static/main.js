// Opens the page that the path names.

import { here } from "./shared/address.js";
import { engine, isRefusal } from "./shared/api.js";
import { drawWith, focus, h } from "./shared/dom.js";
import { button, heading } from "./shared/elements.js";
import { framed } from "./shared/frame.js";
import { host } from "./shared/host.js";
import { fetched, leaveFor, navigate, notePageDrawn, whileHere } from "./shared/navigation.js";
import { messageOf } from "./shared/problem.js";
import { t } from "./shared/translation.js";
import { Stopped, showWait } from "./shared/waiting.js";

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
    if (match) return (await fetched(import(`./${module}.js`))).open(match[1]);
  }
  throw new Error(t("There is no such page."));
}

const reloadButton = () => button(t("Load the page again"), () => location.reload());

/** @type {(error: unknown) => Page} */
const nothingHere = (error) => ({
  draw: () => [
    heading(t("Nothing here")),
    h("p", { role: "alert" }, messageOf(error)),
    isRefusal(error, 404) && host.sentences.notFound && h("p", {}, t(host.sentences.notFound)),
    error instanceof Error && error.cause instanceof TypeError && reloadButton(),
    h("p", {}, h("a", { href: "/" }, t("Start a game"))),
  ],
});

let visits = 0;

document.querySelector(".splash")?.remove();
navigate(async () => {
  const visit = ++visits;
  const show = (/** @type {Page} */ page) => drawWith(() => framed(page, visit));
  if (document.fullscreenElement) document.exitFullscreen();
  document.body.className = document.body.style.cssText = "";
  show({ draw: () => null });
  if (visit > 1) focus(document.querySelector("main"), { preventScroll: true });
  const other = engine.standInHere();
  try {
    const page = await whileHere(showWait(openPage()));
    show(page);
    notePageDrawn(); // before its beginning, which may wait for what waits for this
    await page.begin?.();
  } catch (error) {
    if (other && isRefusal(error, 404)) leaveFor(other + here().search, "replace");
    else if (error instanceof Stopped)
      show({ draw: () => [heading(messageOf(error)), h("p", {}, reloadButton())] });
    else show(nothingHere(error));
  }
});
