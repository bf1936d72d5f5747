import { catalog } from "../api.js";
import { announce, button, h } from "../dom.js";
import { more, textInput } from "./forms.js";

const LOCAL = ["localhost", "127.0.0.1", "[::1]"];

/** A link to pass on. `update` points it at another path. */
export async function shareBox(label, path) {
  const { share_host: host } = await catalog();
  const input = textInput(null, { readonly: true, "aria-label": label, class: "code" });
  const code = h("img", { class: "qr", alt: "The link as a QR code", loading: "lazy" });
  const copyButton = button("Copy", copy);
  const isLocal = LOCAL.includes(location.hostname);

  function update(to) {
    const url = new URL(to, location.origin);
    if (isLocal && host) url.hostname = host;
    input.value = url.href;
    code.src = `/api/v1/qr?${new URLSearchParams({ link: url.href })}`;
    copyButton.textContent = "Copy";
  }

  async function copy() {
    input.select();
    // Pages served over plain HTTP on a network have no clipboard API.
    await (navigator.clipboard?.writeText(input.value) ?? Promise.reject()).catch(() =>
      document.execCommand("copy"),
    );
    copyButton.textContent = "Copied";
    announce("The link is copied.");
  }

  update(path);
  const element = h(
    "div",
    { class: "share" },
    h("p", {}, label),
    h("div", { class: "inline" }, input, copyButton),
    isLocal &&
      !host &&
      h(
        "small",
        {},
        "For now it opens only on this computer. To let others in, start the server with ",
        h("code", {}, "letterduel serve --host 0.0.0.0"),
        ".",
      ),
    more("Show as a QR code", code),
  );
  return { element, update };
}
