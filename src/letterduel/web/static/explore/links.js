// A question lives in the page's link. A link is followed exactly, or the page says why it is not.

import { asFields } from "../games/ghost-rules.js";
import { asQuery, here } from "../shared/address.js";
import { isRefusal, load } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { link, linkButton, note, small } from "../shared/elements.js";
import { tokenFor } from "../shared/memory.js";
import { followQuery, listen, setAddress } from "../shared/navigation.js";
import { messageOf } from "../shared/problem.js";
import { shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";

/** @import { Control, Form } from "../shared/forms.js" */

const STEP = "at";

/** @type {(rules: Api.GhostRules, fragment: string) => string} The explorer's page for it. */
export const ghostLink = (rules, fragment) =>
  `/explore/ghost${asQuery({ ...rules, [STEP]: fragment || null })}`;

/** @type {(control: Control, said: string) => boolean} Whether it says what the link does. */
export function isKept({ value, isShown, isOutOfRange }, said) {
  if (!isShown || value === "")
    return said === "" || (typeof value === "boolean" && said === "false");
  return typeof value === "number" ? !isOutOfRange && value === +said : `${value}` === said;
}

async function whyNoList(/** @type {string} */ id) {
  try {
    const { name } = await load("lists", id);
    return t(
      "This link is for the word list “{name}”. Only a list’s owner can explore it, because the answers give its words away.",
      { name },
    );
  } catch (error) {
    if (!isRefusal(error, 404)) return messageOf(error);
    return t(
      "This link is for a word list that is not here. It may have been deleted, or the link may be cut short.",
    );
  }
}

/** @type {(control: Control, name: string, value: string) => Promise<string>} */
async function whyNot({ label, isShown, offered }, name, value) {
  const isOffered = offered?.includes(value);
  if (name === "words" && !isOffered) return whyNoList(value);
  const setting = { label, value };
  return isOffered || !isShown
    ? t(
        "This link sets “{label}” to “{value}”, which does not go with its other settings.",
        setting,
      )
    : t("This link sets “{label}” to “{value}”, which is not one of the choices.", setting);
}

/**
 * @param {Form} form
 * @param {object} options
 * @param {object} options.fresh Fills the form on a visit with no settings.
 * @param {object} [options.unsaid] Stands for what a link leaves out.
 * @param {boolean} [options.hasSteps]
 * @param {(steps: string[]) => unknown} options.answer Called whenever a link has filled the form.
 */
export async function linked(form, { fresh, unsaid = {}, hasSteps = false, answer }) {
  const share = await shareBox();
  /** @type {Content} */
  let notice;
  let [isFollowed, isCopied, readings] = [false, false, 0];

  /** @type {(steps: string[], how: "replaceState" | "pushState") => boolean} */
  function write(steps, how) {
    const search = new URLSearchParams();
    for (const [name, { value, usual, isShown }] of form.controls) {
      // An empty field is written too, or the link would open with the field's example in it.
      const hasExample = usual && typeof usual === "string";
      if (isShown && (value !== "" || hasExample)) search.append(name, `${value}`);
    }
    for (const each of steps) search.append(STEP, each);
    const isNew = `?${search}` !== here().search;
    if (isNew) setAddress(`?${search}`, how);
    isCopied = false;
    return isNew;
  }

  async function read() {
    const reading = ++readings;
    const search = here().searchParams;
    const steps = hasSteps ? search.getAll(STEP) : [];
    const entries = [...search].filter(([name]) => !(hasSteps && name === STEP));
    const settings = entries.filter(([name]) => form.controls.has(name));
    const isFresh = settings.length + steps.length === 0;
    form.given = isFresh ? { ...fresh } : { ...unsaid, ...asFields(Object.fromEntries(settings)) };
    const shown = asFields(Object.fromEntries(settings));
    const lost = [...form.controls].flatMap(([name, control]) =>
      search
        .getAll(name)
        .filter((said) => !isKept(control, name === "words" ? shown.words : said))
        .map((said) => ({ name, said, reason: whyNot(control, name, said) })),
    );
    isFollowed = lost.length === 0;
    if (isFollowed) {
      const strange = entries.filter(([name]) => !form.controls.has(name));
      notice = strange.map(([name]) =>
        h(
          "p",
          { class: "doubt" },
          t("This page has no setting “{name}”, so it was left out.", { name }),
        ),
      );
      if (!strange.length) write(steps, "replaceState");
      answer(steps);
    } else {
      const reasons = await Promise.all(lost.map(({ reason }) => reason));
      if (reading !== readings) return;
      for (const { name, said } of lost) search.delete(name, said);
      const label = lost.some(({ name }) => name === "words")
        ? t("Open it with our own words instead")
        : t("Open it without that");
      notice = [
        reasons.map((reason) => h("p", { class: "problem" }, reason)),
        h("p", {}, link(`?${search}`, label)),
      ];
    }
    redraw();
  }

  followQuery(read);
  listen(document, "input", () => (isCopied = false));
  return {
    read,
    isFollowed: () => isFollowed,
    /** The page's content, shown only while its link can be followed. */
    around: (/** @type {Content[]} */ ...children) => [
      h("div", { role: "alert" }, notice),
      isFollowed && children,
    ],
    /** `commit` asks whatever has been typed and not yet asked, so that the link is to that. */
    copyButton: (/** @type {() => unknown} */ commit = () => {}) =>
      linkButton(t("Copy link"), () => {
        if (!isValid()) return;
        commit();
        isCopied = true;
        return share.copy();
      }),
    copied: () =>
      isCopied &&
      note(
        share.draw(t("This link opens what you see now."), here()),
        tokenFor("lists", form.values.words) &&
          small(t("The list is your own, so the link opens only in this browser.")),
      ),
    /** Make the form's values, and these steps, the next link in the browser's history. Says whether it is a new one. */
    step(/** @type {string[]} */ steps = []) {
      notice = null;
      return write(steps, "pushState");
    },
  };
}

export function isValid() {
  const faulty = [...document.forms].find((form) => !form.checkValidity());
  for (const fold of document.querySelectorAll("details:has(:invalid)"))
    fold.toggleAttribute("open", true);
  return faulty?.reportValidity() ?? true;
}
