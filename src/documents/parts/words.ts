/** A word of a table, found at `text.slice(start, end)`. It is `exact` when written as the protocol writes it. */
export interface Word<Meaning> {
  meaning: Meaning;
  start: number;
  end: number;
  exact: boolean;
}

/** Makes a search for the words of a table inside a line, in any letter case. Each meaning is one of its own words. */
export function createWordFinder<Meaning extends string>(
  table: Record<Meaning, readonly string[]>,
): (text: string) => Word<Meaning>[] {
  const meanings = new Map<string, Meaning>();
  for (const meaning in table)
    for (const word of [meaning, ...table[meaning]]) meanings.set(word.toLowerCase(), meaning);
  const longestFirst = [...meanings.keys()].sort((a, b) => b.length - a.length);
  const anyWord = new RegExp(`(?<![a-z0-9])(?:${longestFirst.join('|')})(?![a-z0-9])`, 'gi');
  return (text) =>
    Array.from(text.matchAll(anyWord)).flatMap(({ 0: written, index }) => {
      const meaning = meanings.get(written.toLowerCase());
      return meaning ? [{ meaning, start: index, end: index + written.length, exact: written === meaning }] : [];
    });
}
