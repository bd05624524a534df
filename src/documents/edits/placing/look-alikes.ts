import { findLines } from './find-lines.js';
import { type Line, newLine } from './text-file.js';

/** Each plain text, and the characters that a chat or a clipboard turns into it. */
const LOOK_ALIKES: [plain: string, characters: string][] = [
  ["'", '‘’‚‛′ʼ'],
  ['"', '“”„‟″'],
  ['-', '‐‑‒–—―−'],
  ['...', '…'],
  [' ', '\u00A0\u2002\u2003\u2007\u2009\u200A\u202F\u3000'],
  ['', '\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0F\uFEFF'],
];
const PLAIN = new Map(LOOK_ALIKES.flatMap(([plain, characters]) => [...characters].map((each) => [each, plain])));
/** Cyrillic and Greek letters, and the Latin ones that they look like. They are named in a refusal, and never flattened. */
const [FOREIGN_LETTERS, LATIN_LETTERS] = ['аеорсухіАВЕКМНОРСТХοΑΒΕΟΡΤ', 'aeopcyxiABEKMHOPCTXoABEOPT'];
const NOT_ASCII = /[^\0-~]/gu;

/** The text with plain quotes, dashes and spaces, and with no invisible characters. */
export function flatten(text: string): string {
  return text.normalize('NFC').replace(NOT_ASCII, (character) => PLAIN.get(character) ?? character);
}

/** Whether a line only repeats one with the same flat text. A curly quote or a dash that it adds is meant. */
export function addsNoTypography(fresh: string, old: string): boolean {
  const isVisible = (character: string) => Boolean(PLAIN.get(character)?.trim());
  return [...fresh].every((character) => !isVisible(character) || old.includes(character));
}

/** If the file has lines that look just like `old`, the character by which they differ. */
export function findLookAlike(lines: Line[], old: string[]): string | undefined {
  const look = (text: string) => flatten(flatten(text).normalize('NFKC')).replace(NOT_ASCII, toLatin);
  const looks = lines.map(({ text }) => newLine(look(text)));
  const [match] = findLines(looks, old.map(look));
  if (!match) return undefined;
  for (const [index, written] of old.entries()) {
    const real = lines[match.start + index]?.text ?? '';
    const [inFile, inEdit] = [findSurplus(real, written), findSurplus(written, real)];
    if (inFile) return `its line ${index + 1} has a look-alike where the file has ${codeOf(inFile)}`;
    if (inEdit) return `its line ${index + 1} has ${codeOf(inEdit)} where the file has a look-alike`;
  }
  return undefined;
}

function toLatin(character: string): string {
  return LATIN_LETTERS[FOREIGN_LETTERS.indexOf(character)] ?? character;
}

/** The first character outside ASCII that `text` has more often than `other`. */
function findSurplus(text: string, other: string): string | undefined {
  const characters = [...new Set(text.trimEnd().match(NOT_ASCII))];
  return characters.find((character) => text.split(character).length > other.split(character).length);
}

function codeOf(character: string): string {
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return flatten(character).trim() === '' ? `the invisible ${code}` : `${character} (${code})`;
}
