// What the explorer's pages share: their tabs, and the panels that show answers.

import { call } from "../api.js";
import { fill, h, heading, linkButton } from "../dom.js";
import { tokenFor } from "../memory.js";
import { t } from "../translation.js";

const TABS = { ghost: t("Ghost"), hangman: t("Hangman"), hardest: t("Hardest words") };

export function explorerHeading(current, purpose) {
  const tab = ([name, label]) =>
    h("a", { href: `/explore/${name}`, "aria-current": name === current ? "page" : null }, label);
  const top = [
    heading(t("Explorer")),
    h("nav", { class: "tabs", "aria-label": t("Explorer") }, Object.entries(TABS).map(tab)),
    h("p", { class: "purpose" }, purpose),
  ];
  document.title = `${TABS[current]} · ${document.title}`;
  return top;
}

/** A part of the page that shows the answer to its latest question. */
export function panel(path) {
  const element = h("div", { class: "answer" });
  const stop = () => (clear(), fill(element, h("p", { role: "status" }, t("Stopped."))));
  const thinking = h(
    "small",
    { class: "searching" },
    t("Thinking…"),
    " ",
    linkButton(t("Stop"), stop),
  );
  let asking;
  const clear = () => {
    asking?.abort();
    thinking.remove();
    element.removeAttribute("aria-busy");
  };
  return {
    element,
    empty() {
      clear();
      fill(element);
    },
    /** Resolves to the answer, or to nothing if it failed or another question came. */
    async ask(body, render) {
      clear();
      const { signal } = (asking = new AbortController());
      element.setAttribute("aria-busy", true);
      element.append(thinking);
      let answer;
      try {
        answer = await call("POST", `/explore/${path}`, {
          body,
          signal,
          token: tokenFor("lists", body.words),
        });
        fill(element, render(answer));
      } catch (error) {
        if (signal.aborted) return;
        fill(element, h("p", { class: "problem", role: "alert" }, error.message));
      }
      element.removeAttribute("aria-busy");
      return answer;
    },
  };
}
