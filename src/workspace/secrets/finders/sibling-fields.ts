import type { SecretSpan } from '../secret-spans.js';
import { ASSIGNED, QUOTED_VALUE } from './assignments.js';
import { findValueBelow, VALUE_BELOW } from './block-scalars.js';
import { isSecretOf, looksGenerated } from './literals.js';
import { tellingOf } from './names.js';

/** Between a field and its content: in YAML, JSON, code, an XML attribute or an XML element. */
const IS = String.raw`\\?["']?[ \t]{0,40}(?:=>|[:=>])[ \t]{0,40}`;
const NAME_KEY = String.raw`(?<!<\/)\b(?:(?:Parameter|Option)?(?:name|key)${IS}|variable )`;
const NAME_FIELD = new RegExp(String.raw`${NAME_KEY}(?<quote>\\?["'])?(?<name>[\w.:/-]{1,100})`, 'gi');
const VALUE_FIELD = new RegExp(
  String.raw`\b(?:Parameter|default|secure)?(?:value|(?<=\s)default)(?:(?=["']?: +[|>])${VALUE_BELOW.source}|${IS}(?:${QUOTED_VALUE.source}|(?<bare>[^\s"'<]{1,2000})))`,
  'gi',
);
/** Where one item of a list ends and another starts. A brace in `${NAME}` or inside a value is none. */
const ITEM_BREAK = /\n[ \t]*-\s|\n\s*\n|(?<=[\s"'])\}|\/>|">\s*<(?!value|$)|<\/(?!name|key|value)/gi;
const ANOTHER_NAME = new RegExp(NAME_KEY, 'i');
const MAX_DISTANCE = 300;
const MAX_VALUE_LENGTH = 2000;

/** Finds a value whose telling name is in the field beside it, as in `- name: DB_PASSWORD` over `value: …`. */
export function findSiblingValues(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const match of text.matchAll(NAME_FIELD)) {
    const { name = '', quote } = match.groups ?? {};
    if (!tellingOf(name) || match.index < (spans.at(-1)?.end ?? 0)) continue;
    const after = fieldsAfter(text, match.index + match[0].length);
    for (const field of after.length > 0 ? after : fieldsBefore(text, match.index)) {
      const { indicator, quoted, bare = '' } = field.groups ?? {};
      const value = quoted ?? bare;
      const end = field.index + field[0].length;
      // Beside a name in quotes, a word without them is a variable of the program.
      const isCode = quote !== undefined && quoted === undefined && !looksGenerated(value);
      if (indicator !== undefined) for (const line of findValueBelow(text, field)) spans.push(line);
      else if (!isCode && isSecretOf(name, { operator: ': ', value, isQuoted: quoted !== undefined }))
        spans.push({ start: end - value.length, end, label: ASSIGNED });
    }
  }
  return spans;
}

/** A patch has two value fields in one item, the old and the new. */
function fieldsAfter(text: string, from: number): RegExpExecArray[] {
  const fields: RegExpExecArray[] = [];
  let position = from;
  for (const field of fieldsIn(text, from, from + 2 * (MAX_DISTANCE + MAX_VALUE_LENGTH))) {
    const gap = text.slice(position, field.index);
    if (gap.length > MAX_DISTANCE || gap.search(ITEM_BREAK) >= 0 || ANOTHER_NAME.test(gap)) break;
    fields.push(field);
    position = field.index + field[0].length;
  }
  return fields;
}

function fieldsBefore(text: string, to: number): RegExpExecArray[] {
  const fields: RegExpExecArray[] = [];
  let position = to;
  for (const field of [...fieldsIn(text, Math.max(0, to - MAX_DISTANCE), to)].reverse()) {
    const gap = text.slice(field.index + field[0].length, position);
    if (gap.search(ITEM_BREAK) >= 0 || ANOTHER_NAME.test(gap)) break;
    fields.push(field);
    position = field.index;
  }
  return fields;
}

function* fieldsIn(text: string, from: number, to: number): Generator<RegExpExecArray> {
  for (const field of text.slice(from, to).matchAll(VALUE_FIELD))
    yield Object.assign(field, { index: field.index + from });
}
