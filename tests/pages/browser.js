// As little of a browser as the pages' modules need to load. Import this first.

const nothing = () => {};

Object.assign(globalThis, {
  addEventListener: nothing,
  document: { documentElement: { dataset: {} }, referrer: "" },
  fetch: async () => Response.json({ en: "English" }),
  location: new URL("http://localhost/"),
});
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });

export const load = (name) => import(`../../src/letterduel/web/static/${name}.js`);
