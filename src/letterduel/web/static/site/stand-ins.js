// A page here is in one browser alone, so its address carries a link that any other can open.

import { here, secretHere, standIns } from "../shared/address.js";
import { host } from "../shared/host.js";
import { setAddress } from "../shared/navigation.js";

/** @type {Engine["standIn"]} */
export function standIn(path, link) {
  if (host.isEmbedded) return;
  standIns.set(path, link);
  if (path === here().pathname) setAddress(here().search || path);
}

/** @type {Engine["standInHere"]} */
export function standInHere() {
  const link = secretHere("else");
  if (link && !standIns.has(here().pathname)) standIns.set(here().pathname, link);
  return link;
}
