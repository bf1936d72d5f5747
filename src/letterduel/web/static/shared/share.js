// Links and results to pass on.

import { asQuery, linkTo } from "./address.js";
import { catalog, engine } from "./api.js";
import { announce, drawn, h, thenRedraw } from "./dom.js";
import { actions, button, more, small } from "./elements.js";
import { textInput } from "./forms.js";
import { host } from "./host.js";
import { LONGEST_IN_A_CODE } from "./limits.js";
import { t, tWith } from "./translation.js";
import { showWait } from "./waiting.js";

const BY_HAND = t("This browser would not copy it. Copy it from the box.");
const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
let boxes = 0;

/** Resolves to whether it worked. Pages served over plain HTTP have no clipboard API. */
function copyFrom(/** @type {string} */ id) {
  const box = /** @type {HTMLInputElement} */ (drawn(`#${id}`));
  box.select();
  return (navigator.clipboard?.writeText(box.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
}

/** A secret link gets no QR code, since a proxy would log the request for it. */
export async function shareBox({ isSecret = false } = {}) {
  const { share_host: shareHost } = await catalog();
  const id = `share-${++boxes}`;
  let copied = { link: "", hasWorked: false };
  let code = { link: "", picture: "" };
  let [shown, isCodeOpen] = ["", false];

  function linkFor(/** @type {string | URL} */ path) {
    const url = new URL(linkTo(path), location.origin + location.pathname);
    if (isLocal && shareHost) url.hostname = shareHost;
    return url.href;
  }

  async function copy() {
    const hasWorked = await copyFrom(id);
    copied = { link: shown, hasWorked };
    announce(hasWorked ? t("The link is copied.") : BY_HAND);
  }

  function qrCode() {
    if (isCodeOpen && code.link !== shown) {
      const wanted = (code = { link: shown, picture: "" });
      const asking = engine.pictureAt(`/qr?${new URLSearchParams({ link: shown })}`);
      showWait(asking).then((picture) => thenRedraw((wanted.picture = picture)));
    }
    const image = h("img", {
      class: "qr",
      alt: t("The link as a QR code"),
      src: code.picture || null,
    });
    return more(t("Show as a QR code"), image, {
      ontoggle: ({ target }) => (isCodeOpen = target.hasAttribute("open")),
    });
  }

  /** @type {(label: string, path: string | URL, remark?: Content) => Tag} */
  function draw(label, path, remark) {
    shown = linkFor(path);
    const isTried = copied.link === shown;
    const { onlyLocal } = host.sentences;
    const command = h("code", { translate: "no" }, "letterduel serve --host 0.0.0.0");
    return h(
      "div",
      { class: "share" },
      h("p", {}, label),
      h(
        "div",
        { class: "inline" },
        textInput({ id, value: shown, readonly: true, "aria-label": label, class: "code" }),
        button(isTried && copied.hasWorked ? t("Copied") : t("Copy"), copy, { key: "copy" }),
      ),
      isTried && !copied.hasWorked && small(BY_HAND),
      isLocal && !shareHost && onlyLocal && small(tWith(onlyLocal, { command })),
      !isSecret && shown.length <= LONGEST_IN_A_CODE && qrCode(),
      remark,
    );
  }

  return { draw, copy, linkFor };
}

/**
 * Draws the line of HTML that puts a game into somebody's page.
 * @type {(box: { linkFor(path: string): string }) => (setup: object, query?: string) => Tag}
 */
export function embedder({ linkFor }) {
  const id = `share-${++boxes}`;
  let copied = "";
  return (setup, query = "") => {
    const src = linkFor(`/embed${asQuery(setup)}${query.replace("?", "&")}`).replaceAll(
      "&",
      "&amp;",
    );
    const size = 'width="100%" height="560" style="border:0;max-width:480px"';
    const line = `<iframe src="${src}" title="letterduel" loading="lazy" ${size}></iframe>`;
    const copy = async () => (await copyFrom(id)) && (copied = line);
    const label = t("Paste this line into the HTML of a blog post or a Moodle page.");
    return more(t("Put it in your own page"), [
      h("p", {}, small(label)),
      h(
        "div",
        { class: "inline" },
        textInput({ id, value: line, readonly: true, "aria-label": label, class: "code" }),
        button(copied === line ? t("Copied") : t("Copy the line"), copy, { key: "copy" }),
      ),
    ]);
  };
}

/** Passes a text on: by a phone's share sheet, or else by the clipboard. */
export function sender() {
  const id = `share-${++boxes}`;
  let [copied, boxed] = ["", ""];

  async function send(/** @type {string} */ text) {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      const failure = await navigator.share({ text }).catch((error) => error);
      if (!failure || failure.name === "AbortError") return;
    }
    const hasWorked = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => ((boxed = text), copyFrom(id)),
    );
    if (hasWorked) [copied, boxed] = [text, ""];
    announce(boxed ? BY_HAND : t("Copied"));
  }

  return {
    /** @type {(label: string, text: string, kind?: string) => Tag} */
    button: (label, text, kind) =>
      button(copied === text ? t("Copied") : label, () => send(text), { key: "send", class: kind }),
    /** Only for a browser that lets neither work. */
    box: () =>
      boxed && [
        h("textarea", { id, readonly: true, rows: 4, "aria-label": BY_HAND }, boxed),
        small(BY_HAND),
      ],
  };
}

let copiedResult = "";

/** A text to send on, such as a result. */
export function resultBox(/** @type {string} */ text) {
  const rows = Math.min(text.split("\n").length + 1, 10);
  const copy = async () => (await copyFrom("result")) && (copiedResult = text);
  const send = () => navigator.share({ text }).catch(() => {});
  return [
    h("textarea", { id: "result", readonly: true, rows, "aria-label": t("Your result") }, text),
    actions(
      button(copiedResult === text ? t("Copied") : t("Copy your result"), copy, { key: "copy" }),
      "share" in navigator && button(t("Send…"), send),
    ),
  ];
}
