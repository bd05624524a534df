const MAX_NAME_LENGTH = 80;
const NUMBERING =
  /^[^\p{L}\p{N}]*(?:\d{1,2}(?:\.\d{1,2})*(?:[.)、:]|\s)|[一二三四五六七八九十]{1,2}[、.)]|[ivx]{1,4}\.)/u;
const NOT_A_WORD = /[^\p{L}\p{N}]/gu;
/** `목표 (Goal)` and `Goal / 目標` name a thing twice; `Verification (overall)` adds a remark. */
const TWO_NAMES = /^([^(/]+)(?:\(([^()]*)\)\W*|\/([^/]+))$/;

/**
 * Makes a lookup from the ways to write a name to its meaning. It ignores case, width, punctuation and numbering,
 * and also `idleEnding` where a name is not known with it.
 */
export function createVocabulary<Meaning extends string>(
  table: Record<Meaning, readonly string[]>,
  idleEnding?: RegExp,
): (name: string) => Meaning | undefined {
  let meanings: Map<string, Meaning> | undefined;
  return (name) => {
    if (name.length > MAX_NAME_LENGTH) return undefined;
    meanings ??= indexNames(table);
    const text = fold(name).replace(NUMBERING, '');
    const key = keyOf(text);
    const whole = meanings.get(key) ?? (idleEnding && meanings.get(key.replace(idleEnding, '')));
    if (whole) return whole;
    const [, first, remark, second] = TWO_NAMES.exec(text) ?? [];
    if (first === undefined) return undefined;
    const [one, other] = [first, remark ?? second ?? ''].map((half) => meanings?.get(keyOf(half)));
    if (isLatin(first) !== isLatin(remark ?? second ?? '')) return one ?? other;
    return remark === undefined && !other ? undefined : one;
  };
}

function indexNames<Meaning extends string>(table: Record<Meaning, readonly string[]>): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const meaning in table) for (const name of table[meaning]) meanings.set(keyOf(fold(name)), meaning);
  return meanings;
}

function fold(name: string): string {
  return name.normalize('NFKC').toLowerCase();
}

function keyOf(text: string): string {
  return text.replace(NOT_A_WORD, '');
}

function isLatin(text: string): boolean {
  return keyOf(text) < '\u0250';
}
