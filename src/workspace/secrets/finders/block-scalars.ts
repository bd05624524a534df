import { looksGenerated } from '../literals.js';
import type { Finding } from '../secret-spans.js';
import { isPlaceholder, SECRET_WORD } from '../values.js';
import { ASSIGNED } from './assignments.js';

/** From a YAML key's colon to the end of its line, when the value is on the lines below. */
export const VALUE_BELOW = /["']?:(?: +[!&][\w!]+)?(?: +(?<indicator>[|>][-+\d]{0,2}))?[ \t]*(?:#[^\n]{0,200})?\r?\n/;
const KEY = new RegExp(`(?:${SECRET_WORD.source})${VALUE_BELOW.source}`, 'gi');
/** What stands before a key on its line: indentation and the dashes of lists. */
const BEFORE_KEY = /^[ -]*(?=["']?[\w./-]*$)/;
const LINE = /(?<indent> *)(?<content>[^\r\n]*)\r?(?:\n|$)/y;
/** A translation or a description under a key such as `forgot_password`. */
const SENTENCE = /^[A-Z][a-z']*,? [a-z]+,? \D*$|^[^!-~]{6}/;
const ONE_VALUE = /^["']?[^\s:,;()]+$/;
const KEY_MARKER = /^-----/;
const MAX_KEY_COLUMN = 200;

/** Finds the lines of a YAML value that stands under a secret's name, as after `password: >-`. */
export function findBlockScalars(text: string): Finding[] {
  const findings: Finding[] = [];
  for (const match of text.matchAll(KEY)) {
    // A key inside a block that is already found needs no second pass over it.
    if (match.index >= (findings.at(-1)?.end ?? 0)) for (const line of findValueBelow(text, match)) findings.push(line);
  }
  return findings;
}

/** The lines that are indented under the key at `match`, which ends in VALUE_BELOW. */
export function findValueBelow(text: string, match: RegExpExecArray): Finding[] {
  const before = text.slice(Math.max(0, match.index - MAX_KEY_COLUMN), match.index);
  const column = BEFORE_KEY.exec(before.slice(before.lastIndexOf('\n') + 1))?.[0].length;
  if (column === undefined) return [];
  const isBlock = match.groups?.indicator !== undefined;
  const findings: Finding[] = [];
  for (const { start, content } of linesUnder(text, match.index + match[0].length, column)) {
    // Without `|` or `>`, what follows is mostly a nested map, or code.
    const isValue = isBlock
      ? findings.length > 0 || !SENTENCE.test(content)
      : ONE_VALUE.test(content) && looksGenerated(content);
    if (!isValue) break;
    if (!isPlaceholder(content) && !KEY_MARKER.test(content))
      findings.push({ start, end: start + content.length, label: ASSIGNED });
  }
  return findings;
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
