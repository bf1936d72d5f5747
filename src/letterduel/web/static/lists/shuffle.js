/** @type {<T>(items: T[]) => T[]} */
export const shuffled = (items) =>
  items
    .map((item) => ({ rank: Math.random(), item }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
