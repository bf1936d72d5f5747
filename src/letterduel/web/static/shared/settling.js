// Nobody can mean a tap on what has only just appeared: it is the second half of a double tap, or
// an Enter out of habit. So after such a change the page takes neither for a moment. A letter that
// is typed always counts.

const MILLISECONDS = 500;
let timer = 0;

const isSettling = () => document.body.classList.contains("settling");

export function settle() {
  document.body.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("settling"), MILLISECONDS);
}

function isUnmeant(/** @type {Event} */ event) {
  if (!(event instanceof KeyboardEvent)) return event.type === "click" && isSettling();
  if (event.ctrlKey || event.metaKey || event.isComposing) return false;
  if (event.key === "Enter") return isSettling() || event.repeat;
  if (event.target instanceof Element && event.target.closest("input, textarea")) return false;
  return isSettling() && event.key === " ";
}

function ignoreIfUnmeant(/** @type {Event} */ event) {
  if (!isUnmeant(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const type of ["click", "keydown"]) addEventListener(type, ignoreIfUnmeant, { capture: true });
