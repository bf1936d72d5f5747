import { fetched } from "../shared/navigation.js";

/**
 * Whoever is not at this screen plays by link.
 * @type {(session: import("../games/session.js").Session<any>) => Promise<Company>}
 */
export const company = async (session) =>
  session.hasOthers && session.seats.length
    ? (await fetched(import("./post.js"))).post(session)
    : {};
