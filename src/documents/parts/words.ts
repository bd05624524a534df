/** A word of a table, found at `text.slice(start, end)`. It is `exact` when written as the protocol writes it. */
export interface Word<Meaning> {
  meaning: Meaning;
  start: number;
  end: number;
  exact: boolean;
}

/** A cell of a vocabulary: the ways to write one thing, separated by commas. */
export function words(list: string): string[] {
  return list.split(/,\s*/);
}

/** Makes a search for the words of a table inside a line, in any letter case. Each meaning is one of its own words. */
export function createWordFinder<Meaning extends string>(
  table: Record<Meaning, readonly string[]>,
): (text: string) => Word<Meaning>[] {
  let search: ReturnType<typeof compile<Meaning>> | undefined;
  return (text) => {
    search ??= compile(table);
    const { anyWord, meanings } = search;
    // `matchAll` copies the expression, which costs more than a search of a short table cell.
    if (text.search(anyWord) < 0) return [];
    return Array.from(text.matchAll(anyWord)).flatMap(({ 0: written, index }) => {
      const meaning = meanings.get(written.toLowerCase());
      return meaning ? [{ meaning, start: index, end: index + written.length, exact: written === meaning }] : [];
    });
  };
}

function compile<Meaning extends string>(table: Record<Meaning, readonly string[]>) {
  const meanings = new Map<string, Meaning>();
  for (const meaning in table)
    for (const word of [meaning, ...table[meaning]]) meanings.set(word.toLowerCase(), meaning);
  const longestFirst = [...meanings.keys()].sort((a, b) => b.length - a.length);
  // Only Latin words have edges: Chinese and Japanese put no space before a number.
  const edged = longestFirst.map((word) => (word < '\u0250' ? `(?<![a-z0-9])${word}(?![a-z0-9])` : word));
  return { meanings, anyWord: new RegExp(edged.join('|'), 'gi') };
}
