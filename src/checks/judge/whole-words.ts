/** A character at the edge of the text, and its neighbour outside. */
const JOINED = { number: /^\d\d$/, word: /^(?:\d\d|[a-z][a-z_])$/i };

/** Where a text stands by itself: `10 files` does not show `0 files`, nor `invalid` the word `valid`. */
export function findWhole(printed: string, wanted: string, unit: keyof typeof JOINED = 'word'): number[] {
  const joins = (edge: string, outer: string) => JOINED[unit].test(edge + outer);
  const [first, last] = [wanted.charAt(0), wanted.slice(-1)];
  const places: number[] = [];
  for (let at = printed.indexOf(wanted); at >= 0 && wanted !== ''; at = printed.indexOf(wanted, at + 1)) {
    const [before, after] = [printed.charAt(at - 1), printed.charAt(at + wanted.length)];
    if (!joins(first, before) && !joins(last, after)) places.push(at);
  }
  return places;
}
