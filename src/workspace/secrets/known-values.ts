import { findAssignments } from './finders/assignments.js';
import { findTokenShapes } from './finders/token-shapes.js';
import type { SecretFile } from './read-secret-files.js';
import { findEntries, labelOf } from './secret-files.js';
import { type Finding, fromBytes, toBytes } from './secret-spans.js';
import { isDistinctive, isSecretVariable } from './values.js';

/** Secret values that are masked wherever they appear, each with a label that says where it is from. */
export type KnownValues = Map<string, string>;

const QUOTED = /^(["'`])(.*?)(?<!\\)\1/;
const COMMENT = /(?:^|[ \t])[#;].*/;
const STRAY_QUOTE = /^["']|["'],?$/g;
const LINE_BREAK = /\\r|\\n|[\r\n]/;
const KEY_MARKER = /^-----/;
const WORD_CHARACTER = /[A-Za-z0-9]/;

/** A shorter value is masked only as a whole word, because it also turns up inside others. */
const MIN_INNER_LENGTH = 8;
/** Each value costs one pass over the text. Files with more than this hold data, and are still masked in place. */
const MAX_VALUES_OF_A_FILE = 500;

export function knownValuesOf(files: SecretFile[], environment: NodeJS.ProcessEnv): KnownValues {
  const known: KnownValues = new Map();
  for (const { path, text } of files) learnFile(known, text, toBytes(path));
  learnEnvironment(known, environment);
  return known;
}

/** Learns the values in text from a file of secrets, and the passwords inside them, as in a database's URL. */
export function learnFile(known: KnownValues, text: string, path: string): void {
  const entries = findEntries(text, path);
  const inner = [...findAssignments(text), ...findTokenShapes(text)].map((found) => ({ ...found, name: 'secret' }));
  for (const { name, start, end } of [...inner, ...entries].slice(0, MAX_VALUES_OF_A_FILE)) {
    const written = text.slice(start, end);
    const value = QUOTED.exec(written)?.[2] ?? written.replace(COMMENT, '').replace(STRAY_QUOTE, '');
    learn(known, name, value, labelOf(path));
  }
}

/** Learns the values of variables that are named like secrets: a check can print them. */
function learnEnvironment(known: KnownValues, environment: NodeJS.ProcessEnv): void {
  for (const [name, value = ''] of Object.entries(environment)) {
    if (isSecretVariable(name) && value.length >= MIN_INNER_LENGTH)
      learn(known, name, toBytes(value), `value of $${name}`);
  }
}

export function findKnownValues(known: KnownValues, text: string): Finding[] {
  const findings: Finding[] = [];
  for (const [value, label] of known) {
    for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
      const end = start + value.length;
      const isInsideWord = WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(end));
      if (value.length >= MIN_INNER_LENGTH || !isInsideWord) findings.push({ start, end, label });
    }
  }
  return findings;
}

function learn(known: KnownValues, name: string, value: string, label: string): void {
  for (const line of value.split(LINE_BREAK)) {
    if (KEY_MARKER.test(line) || !isDistinctive(name, line)) continue;
    // Programs also print a value inside JSON or a URL.
    for (const spelling of [line, JSON.stringify(line).slice(1, -1), encodeURIComponent(fromBytes(line))]) {
      if (!known.has(spelling)) known.set(spelling, label);
    }
  }
}
