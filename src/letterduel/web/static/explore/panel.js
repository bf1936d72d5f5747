// What the explorer's pages share: their tabs, and the panels that show answers.

import { call } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { linkButton } from "../shared/elements.js";
import { tokenFor } from "../shared/memory.js";
import { messageOf } from "../shared/problem.js";
import { t } from "../shared/translation.js";

const TABS = { ghost: t("Ghost"), hangman: t("Hangman"), hardest: t("Hardest words") };

/** @type {(current: keyof typeof TABS, purpose: string) => Content} */
export function explorerHeading(current, purpose) {
  const title = t("Explorer");
  const tabs = Object.entries(TABS).map(([name, label]) =>
    h("a", { href: `/explore/${name}`, "aria-current": name === current ? "page" : null }, label),
  );
  return [
    h("div", { class: "heading" }, h("h1", { "data-title": `${TABS[current]} · ${title}` }, title)),
    h("nav", { class: "tabs", "aria-label": title }, tabs),
    h("p", { class: "purpose" }, purpose),
  ];
}

/** @type {(value: { outcome: Api.Outcome, plies: number | null }) => string} */
export function resultOf({ outcome, plies }) {
  if (outcome === "win") return plies ? t("wins in {plies}", { plies }) : t("wins");
  if (outcome === "loss") return plies ? t("loses in {plies}", { plies }) : t("loses");
  return outcome === "draw" ? t("draws") : t("not known");
}

/**
 * A part of the page that shows the answer to its latest question.
 * @template {Extract<Api.Route, `POST /explore/${string}`>} Route
 */
export class Panel {
  #route;
  /** @type {AbortController | undefined} */
  #asking;
  /** @type {Content} What stands in for an answer. */
  #notice;
  /** @type {Api.Answer<Route> | undefined} It stays while the next is awaited. */
  answer;

  constructor(/** @type {Route} */ route) {
    this.#route = route;
  }

  get isBusy() {
    return Boolean(this.#asking);
  }

  empty(/** @type {Content} */ notice = null) {
    this.#asking?.abort();
    this.#asking = this.answer = undefined;
    this.#notice = notice;
  }

  /**
   * Resolves to the answer, or to nothing if it failed or another question came.
   * @param {Api.Question<Route>["body"] & { words?: string | null }} body
   */
  async ask(body) {
    this.#asking?.abort();
    const { signal } = (this.#asking = new AbortController());
    const question = { body, signal, token: tokenFor("lists", body.words) };
    redraw();
    try {
      const answer = await call(this.#route, /** @type {Api.Question<Route>} */ (question));
      this.empty();
      this.answer = answer;
    } catch (error) {
      if (signal.aborted) return;
      this.empty(h("p", { class: "problem", role: "alert" }, messageOf(error)));
    }
    redraw();
    return this.answer;
  }

  draw(/** @type {(answer: Api.Answer<Route>) => Content} */ report) {
    const stop = () => this.empty(h("p", { role: "status" }, t("Stopped.")));
    return h(
      "div",
      { class: "answer", "aria-busy": this.isBusy || null },
      this.#notice,
      this.answer && report(this.answer),
      this.isBusy &&
        h("small", { class: "searching" }, t("Thinking…"), " ", linkButton(t("Stop"), stop)),
    );
  }
}
