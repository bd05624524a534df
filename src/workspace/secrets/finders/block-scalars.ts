import type { SecretSpan } from '../secret-spans.js';
import { isPlaceholder } from '../values.js';
import { ASSIGNED, NAME_END, nameAt } from './assignments.js';
import { looksGenerated, looksRandom } from './literals.js';
import { tellingOf } from './names.js';

/** From a YAML key's colon to the end of its line, when the value is on the lines below. */
export const VALUE_BELOW = /["']?:(?: +[!&][\w!]+)?(?: +(?<indicator>[|>][-+\d]{0,2}))?[ \t]*(?:#[^\n]{0,200})?\r?\n/;
const KEY = new RegExp(`${NAME_END}${VALUE_BELOW.source}`, 'gi');
/** What stands before a key on its line: indentation and the dashes of lists. */
const BEFORE_KEY = /^[ -]*(?=["']?[\w./-]*$)/;
const LINE = /(?<indent> *(?:- )?)(?<content>[^\r\n]*)\r?(?:\n|$)/y;
/** A translation or a description under a key such as `forgot_password`. */
const SENTENCE = /^[A-Z][a-z']*,? [a-z]+,? \D*$|^[^!-~]{6}/;
const ONE_VALUE = /^["']?[^\s:,;()]+$/;
const KEY_MARKER = /^-----/;
const MAX_KEY_COLUMN = 200;

/** Finds the lines of a YAML value that stands under a secret's name, as after `password: >-`. */
export function findBlockScalars(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const match of text.matchAll(KEY)) {
    // A key inside a block that is already found needs no second pass over it.
    if (match.index < (spans.at(-1)?.end ?? 0)) continue;
    const telling = tellingOf(nameAt(text, match).name);
    const lines = telling ? findValueBelow(text, match) : [];
    const isSecret =
      telling === 'last' || lines.slice(0, 1).some(({ start, end }) => looksRandom(text.slice(start, end)));
    if (isSecret) for (const line of lines) spans.push(line);
  }
  return spans;
}

/** The lines that are indented under the key at `match`, which ends in VALUE_BELOW. */
export function findValueBelow(text: string, match: RegExpExecArray): SecretSpan[] {
  const before = text.slice(Math.max(0, match.index - MAX_KEY_COLUMN), match.index);
  const column = BEFORE_KEY.exec(before.slice(before.lastIndexOf('\n') + 1))?.[0].length;
  if (column === undefined) return [];
  const isBlock = match.groups?.indicator !== undefined;
  const spans: SecretSpan[] = [];
  for (const { start, content } of linesUnder(text, match.index + match[0].length, column)) {
    // Without `|` or `>`, what follows is mostly a nested map, or code.
    const isValue = isBlock
      ? spans.length > 0 || !SENTENCE.test(content)
      : ONE_VALUE.test(content) && looksGenerated(content);
    if (!isValue) break;
    if (!isPlaceholder(content) && !KEY_MARKER.test(content))
      spans.push({ start, end: start + content.length, label: ASSIGNED });
  }
  return spans;
}

function* linesUnder(text: string, from: number, column: number): Generator<{ start: number; content: string }> {
  for (let position = from; position < text.length; ) {
    LINE.lastIndex = position;
    const line = LINE.exec(text);
    const { indent = '', content = '' } = line?.groups ?? {};
    if (!line || (content !== '' && indent.length <= column)) return;
    if (content !== '') yield { start: position + indent.length, content };
    position += line[0].length;
  }
}
