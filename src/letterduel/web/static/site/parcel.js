// A link that holds its words, or a game. It leads to this browser's own copy of them.

import { here } from "../shared/address.js";
import { call } from "../shared/api.js";
import { preference, remember } from "../shared/memory.js";
import { leaveFor } from "../shared/navigation.js";
import { fitsALink } from "./sharing.js";
import { standIn } from "./stand-ins.js";

/** @type {Opener} */
export async function open(parcel) {
  const question = { body: new Blob([parcel]), query: { name: preference("name") } };
  const { path, token } = await call("POST /parcels", question);
  if (token) remember("games", path.slice("/games/".length), { token });
  if (fitsALink(parcel)) standIn(new URL(path, here()).pathname, `/open/${parcel}`);
  return leaveFor(path + here().search, "replace");
}
