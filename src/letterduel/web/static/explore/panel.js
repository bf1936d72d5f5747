// The panels that show the explorer's answers.

import { call } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { linkButton } from "../shared/elements.js";
import { tokenFor } from "../shared/memory.js";
import { messageOf } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { Stopped } from "../shared/waiting.js";

/** A search is asked for again with each of these limits, so there is always an answer to stop at. */
const SECONDS = [0.5, 3, 6, 12, 20];
/** How many of them are tried before Think longer is pressed. */
export const USUAL_STAGES = 2;

/** @type {<Body>(question: Body) => (Body & { time_limit: number })[]} */
export const inStages = (question) => SECONDS.map((each) => ({ ...question, time_limit: each }));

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
  #isSettled;
  #onEnd;
  /** @type {AbortController | undefined} */
  #asking;
  /** @type {(Api.Question<Route>["body"] & { words?: string | null })[]} */
  #stages = [];
  #answered = 0;
  /** @type {Content} What stands in for an answer. */
  #notice;
  /** @type {Api.Answer<Route> | undefined} It stays while the next question's is awaited. */
  answer;

  /**
   * @param {Route} route
   * @param {object} options
   * @param {(answer: Api.Answer<Route>) => boolean} [options.isSettled] Whether no later stage could add to it.
   * @param {(answer: Api.Answer<Route>) => void} [options.onEnd] Not called if the search is stopped.
   */
  constructor(route, { isSettled = () => true, onEnd } = {}) {
    this.#route = route;
    this.#isSettled = isSettled;
    this.#onEnd = onEnd;
  }

  get isBusy() {
    return Boolean(this.#asking);
  }

  get isEmpty() {
    return !(this.isBusy || this.answer || this.#notice);
  }

  /** The answer, unless it is to the question before. */
  get current() {
    return this.#answered > 0 ? this.answer : undefined;
  }

  empty(/** @type {Content} */ notice = null) {
    this.#asking?.abort();
    this.#asking = this.answer = undefined;
    this.#notice = notice;
  }

  /**
   * Each stage is the same question with more effort. The first `unbidden` are asked at once.
   * @param {(Api.Question<Route>["body"] & { words?: string | null })[]} stages
   */
  ask(stages, unbidden = stages.length) {
    [this.#stages, this.#answered] = [stages, 0];
    return this.#search(unbidden);
  }

  /** @param {number} end The stage before which it ends. The last may be asked again and again. */
  async #search(end = this.#stages.length) {
    this.#asking?.abort();
    this.#notice = null;
    const { signal } = (this.#asking = new AbortController());
    try {
      do {
        redraw();
        const body = this.#stages[Math.min(this.#answered, this.#stages.length - 1)];
        const question = { body, signal, token: tokenFor("lists", body.words) };
        const answer = await call(this.#route, /** @type {Api.Question<Route>} */ (question));
        signal.throwIfAborted();
        this.answer = answer;
        this.#answered++;
      } while (this.#answered < end && !this.#isSettled(this.answer));
      this.#asking = undefined;
      this.#onEnd?.(this.answer);
    } catch (error) {
      if (signal.aborted) return;
      const kept = this.current;
      const again = !kept && linkButton(t("Think longer"), () => this.#search());
      this.empty(
        error instanceof Stopped
          ? h("p", { role: "status", class: "stopped" }, error.message, " ", again)
          : h("p", { class: "problem", role: "alert" }, messageOf(error)),
      );
      this.answer = kept;
    }
    redraw();
  }

  /** @type {(report: (answer: Api.Answer<Route>) => Content, doubt?: string) => Tag} The `doubt` is for an unsettled answer. */
  draw(report, doubt) {
    const isInDoubt = !this.isBusy && this.answer && !this.#isSettled(this.answer);
    return h(
      "div",
      { class: "answer", "aria-busy": this.isBusy || null },
      this.answer && report(this.answer),
      this.#notice,
      isInDoubt &&
        h(
          "p",
          { class: "doubt" },
          doubt,
          " ",
          linkButton(t("Think longer"), () => this.#search()),
        ),
    );
  }
}
