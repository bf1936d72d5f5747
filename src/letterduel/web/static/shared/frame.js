// The header and the footer of every page.

import { here } from "./address.js";
import { focus, h } from "./dom.js";
import { button, link, linkButton, small } from "./elements.js";
import { host } from "./host.js";
import { icon } from "./icons.js";
import { prefer, preference } from "./memory.js";
import { hasSound, toggleSound } from "./sound.js";
import { LOCALES, locale, t } from "./translation.js";
import { waitingSign } from "./waiting.js";

const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
const root = document.documentElement;
root.lang = locale;
root.classList.toggle("embedded", host.isEmbedded);
root.dataset.theme = preference("theme") ?? systemTheme;

function toggleTheme() {
  const theme = (root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark");
  prefer("theme", theme === systemTheme ? null : theme);
}

const tool = (/** @type {string} */ title) => ({ class: "tool", title, "aria-label": title });

const wordmark = h(
  "a",
  { class: "wordmark", href: "/", translate: "no" },
  "letter",
  h("span", {}, "duel"),
);
const announcer = h("div", { id: "announcer", class: "unseen", role: "status" });

function header(/** @type {Page} */ page) {
  const sections = {
    hangman: page.isForAClass ? t("Guess the word") : t("Hangman"),
    ghost: t("Ghost"),
    practice: t("Practice"),
    friends: t("Friends"),
    lists: t("Lists"),
  };
  const current = here().pathname.split("/")[1];
  const links = Object.entries(sections).map(([name, label]) =>
    h("a", { href: `/${name}`, "aria-current": name === current ? "page" : null }, label),
  );
  return h(
    "header",
    {},
    wordmark,
    h("nav", { "aria-label": t("Main") }, links),
    h("a", { href: "/record", ...tool(t("Your record")) }, icon("record")),
    button(icon(hasSound() ? "sound" : "silence"), toggleSound, {
      ...tool(t("Sound")),
      "aria-pressed": hasSound(),
    }),
    h("a", { href: "/more", ...tool(t("More ways to play")) }, icon("menu")),
  );
}

function footer() {
  /** @type {Handler} */
  const onchange = ({ target }) => (prefer("locale", target.value), location.reload());
  const options = Object.entries(LOCALES).map(([value, name]) =>
    h("option", { value, lang: value }, name),
  );
  const footnote = host.footnote();
  const otherTheme = root.dataset.theme === "dark" ? t("Light theme") : t("Dark theme");
  return h(
    "footer",
    {},
    h("select", { "aria-label": t("The pages’ language"), value: locale, onchange }, options),
    linkButton(otherTheme, toggleTheme, { id: "theme", key: "theme" }),
    link("/explore/ghost", t("Explorer")),
    link(host.footerLink.href, t(host.footerLink.label)),
    footnote && small(t(footnote)),
    locale !== "en" && small(t("A language model made this translation, so it may have mistakes.")),
    announcer,
  );
}

/** @type {Handler} */
function skip(event) {
  event.preventDefault();
  focus(document.querySelector("main"));
}

/** @type {(page: Page, visit: number) => Content} Nothing is left of another visit's page. */
export const framed = (page, visit) => [
  !host.isEmbedded && [
    h("a", { class: "skip", href: "#main", onclick: skip }, t("Skip to the page")),
    header(page),
  ],
  h("main", { id: "main", key: visit, class: page.kind, tabindex: -1 }, page.draw()),
  waitingSign(),
  host.isEmbedded ? h("footer", {}, wordmark, announcer) : footer(),
];
