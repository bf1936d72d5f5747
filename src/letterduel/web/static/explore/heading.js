// What stands around the explorer's answers: its tabs, and its settings.

import { h } from "../shared/dom.js";
import { recall } from "../shared/memory.js";
import { t } from "../shared/translation.js";

const TABS = { ghost: t("Ghost"), hangman: t("Hangman"), hardest: t("Hardest words") };

/** @type {(current: keyof typeof TABS, purpose: string) => Content} */
export function explorerHeading(current, purpose) {
  const title = t("Explorer");
  const tabs = Object.entries(TABS).map(([name, label]) =>
    h("a", { href: `/explore/${name}`, "aria-current": name === current ? "page" : null }, label),
  );
  return [
    h(
      "div",
      { class: "explorer-heading" },
      h("h1", { "data-title": `${TABS[current]} · ${title}` }, title),
      h("nav", { class: "tabs", "aria-label": title }, tabs),
    ),
    h("p", { class: "purpose" }, purpose),
  ];
}

/** @type {(catalog: Api.Catalog, words: string) => string | undefined} */
export const wordsTitle = (catalog, words) =>
  catalog.list_titles[words] ?? recall("lists", words)?.name;

/**
 * Folded to one line that says what is in force, so that the answer has the screen.
 * @type {(inForce: unknown[], fields: Content, attributes?: Attributes) => Tag}
 */
export const settingsFold = (inForce, fields, attributes) =>
  h(
    "details",
    { class: "in-force", ...attributes },
    h("summary", {}, h("b", {}, t("Settings")), " ", inForce.filter(Boolean).join(" · ")),
    fields,
  );
