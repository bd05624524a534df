import { findAssignments } from './finders/assignments.js';
import { findTokenShapes } from './finders/token-shapes.js';
import { KnownValues, MIN_INNER_LENGTH } from './known-values.js';
import type { SecretFile } from './read-secret-files.js';
import { findEntries, labelOf } from './secret-files.js';
import { fromBytes, toBytes } from './secret-spans.js';
import { isDistinctive, isSecretVariable } from './values.js';

const QUOTED = /^(["'`])(.*?)(?<!\\)\1/;
const COMMENT = /(?:^|[ \t])[#;].*/;
const STRAY_QUOTE = /^["']|["'],?$/g;
const LINE_BREAK = /\\r|\\n|[\r\n]/;
const KEY_MARKER = /^-----/;

/** Files with more values than this hold data, and are still masked in place. */
const MAX_VALUES_OF_A_FILE = 500;

/** The values of these files and variables, with those that were known earlier. */
export function learnValues(
  files: SecretFile[],
  environment: NodeJS.ProcessEnv,
  earlier: KnownValues['fingerprints'],
): KnownValues {
  const known = new KnownValues(earlier);
  for (const { path, text } of files) learnFile(known, text, toBytes(path));
  for (const [name, value = ''] of Object.entries(environment)) {
    if (value.length >= MIN_INNER_LENGTH && isSecretVariable(name))
      learn(known, name, toBytes(value), `value of $${name}`);
  }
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

function learn(known: KnownValues, name: string, value: string, label: string): void {
  for (const line of value.split(LINE_BREAK)) {
    if (KEY_MARKER.test(line) || !isDistinctive(name, line)) continue;
    // Programs also print a value inside JSON or a URL.
    for (const spelling of [line, JSON.stringify(line).slice(1, -1), encodeURIComponent(fromBytes(line))])
      known.add(spelling, label);
  }
}
