import { announce, drawn, h } from "./dom.js";
import { Stopped } from "./waiting.js";

export const messageOf = (/** @type {unknown} */ error) =>
  error instanceof Error ? error.message : `${error}`;

let problems = 0;

/** A place for errors. */
export class Problem {
  text = "";
  #id = `problem-${++problems}`;
  #isBusy = false;

  /**
   * The same handler, but its failure shows here, and only one runs at a time.
   * @param {() => unknown} handler
   */
  guard(handler) {
    return async (/** @type {Event | undefined} */ event = undefined) => {
      event?.preventDefault();
      if (this.#isBusy) return;
      this.#isBusy = true;
      this.text = "";
      try {
        await handler();
      } catch (error) {
        if (error instanceof Stopped) return announce(error.message);
        this.text = messageOf(error);
        drawn(`#${this.#id}`)?.scrollIntoView({ block: "nearest" });
      } finally {
        this.#isBusy = false;
      }
    };
  }

  draw() {
    return h("p", { id: this.#id, class: "problem", role: "alert" }, this.text);
  }
}
