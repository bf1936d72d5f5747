// A link that holds its words. It leads to this browser's own copy of them.

import { here } from "../shared/address.js";
import { call } from "../shared/api.js";
import { leaveFor } from "../shared/navigation.js";

/** @type {Opener} */
export async function open(parcel) {
  const path = await call("POST /parcels", { body: new Blob([parcel]) });
  return leaveFor(path + here().search, "replace");
}
