const MAX_NAME_LENGTH = 80;
const NUMBERING =
  /^[^\p{L}\p{N}]*(?:\d{1,2}(?:\.\d{1,2})*(?:[.)、:]|\s)|[一二三四五六七八九十]{1,2}[、.)]|[ivx]{1,4}\.)/u;
const NOT_A_WORD = /[^\p{L}\p{N}]/gu;
const NOT_ASCII = /[^ -~]/;
/** The same for most names, and several times as fast. */
const NOT_AN_ASCII_WORD = /[^a-z\d]+/g;
/** `목표 (Goal)` and `Goal / 目標` name a thing twice; `Verification (overall)` adds a remark. */
const TWO_NAMES = /^([^(/]+)(?:\(([^()]*)\)\W*|\/([^/]+))$/;

/** A name as the keys to look it up by. */
type Name = { key: string; halves?: { first: string; second: string; isRemark: boolean } };

/** Each line is looked up in many vocabularies, and the same labels come again and again. */
const knownNames = new Map<string, Name>();
const MAX_KNOWN_NAMES = 2000;

/**
 * Makes a lookup from the ways to write a name to its meaning. It ignores case, width, punctuation and numbering,
 * and also `idleEnding` where a name is not known with it.
 */
export function createVocabulary<Meaning extends string>(
  table: Partial<Record<Meaning, readonly string[]>>,
  idleEnding?: RegExp,
): (name: string) => Meaning | undefined {
  let meanings: Map<string, Meaning> | undefined;
  return (name) => {
    if (name.length > MAX_NAME_LENGTH) return undefined;
    meanings ??= indexNames(table);
    const { key, halves } = readName(name);
    const whole = meanings.get(key) ?? (idleEnding && meanings.get(key.replace(idleEnding, '')));
    if (whole || !halves) return whole || undefined;
    const [one, other] = [meanings.get(halves.first), meanings.get(halves.second)];
    if (isLatin(halves.first) !== isLatin(halves.second)) return one ?? other;
    return halves.isRemark || other ? one : undefined;
  };
}

function readName(name: string): Name {
  const known = knownNames.get(name);
  if (known) return known;
  const text = fold(name).replace(NUMBERING, '');
  const [, first, remark, second] = TWO_NAMES.exec(text) ?? [];
  const read: Name = { key: keyOf(text) };
  if (first)
    read.halves = { first: keyOf(first), second: keyOf(remark ?? second ?? ''), isRemark: remark !== undefined };
  if (knownNames.size === MAX_KNOWN_NAMES) knownNames.clear();
  knownNames.set(name, read);
  return read;
}

function indexNames<Meaning extends string>(table: Partial<Record<Meaning, readonly string[]>>): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const meaning in table) for (const name of table[meaning] ?? []) meanings.set(keyOf(fold(name)), meaning);
  return meanings;
}

function fold(name: string): string {
  return name.normalize('NFKC').toLowerCase();
}

function keyOf(text: string): string {
  return text.replace(NOT_ASCII.test(text) ? NOT_A_WORD : NOT_AN_ASCII_WORD, '');
}

function isLatin(key: string): boolean {
  return key < '\u0250';
}
