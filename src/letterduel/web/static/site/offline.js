// Asks for the whole site to be kept, once the game no longer needs the network for itself.

import { LANGUAGE } from "../games/first-game.js";
import { redraw } from "../shared/dom.js";

const MILLISECONDS_FOR_A_FIRST_MOVE = 3000;

export function keepOffline() {
  function register() {
    navigator.serviceWorker.addEventListener("controllerchange", redraw); // the footer then says so
    return navigator.serviceWorker.register(`keeper.js?language=${LANGUAGE}`);
  }
  // Without it, as over plain HTTP, the site works but needs the network.
  setTimeout(
    () =>
      Promise.resolve()
        .then(register)
        .catch(() => {}),
    MILLISECONDS_FOR_A_FIRST_MOVE,
  );
}

let hasAsked = false;

/** Or a browser that is short of room may drop it. Firefox asks the visitor, so call this only when there is work to lose. */
export function keepStore() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
