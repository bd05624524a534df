import { readSource, type Source } from '../../markdown/source.js';

const TASK_TAG = /^[ \t]*<task(?:\s[^<>\n]*)?>/m;
const OPENING_TAG = /^(\s*)<([a-z_-]+)(?:\s[^<>]*)?>/;
const INNER_TAG = /<(automated|manual)>/;
const HEADING = /^(\s*)#+ (.+)/;
const NUMBERED_NAME = /^\s*Task \d/i;
const CLOSING_TAG = /<\/([a-z_-]+)>/g;

/**
 * Some tools mark a plan's parts with tags such as `<task>` and `<verify>`. This reads the text again with each tag
 * turned into the heading or label that it stands for, on the same line.
 */
export function readTags(source: Source): Source {
  const usesTags =
    TASK_TAG.test(source.text) && source.blocks.some(({ kind, text }) => kind === 'text' && TASK_TAG.test(text));
  if (!usesTags) return source;
  const prose = new Set(
    source.blocks.flatMap(({ kind, lines }) => (kind === 'code' ? [] : lines.map(({ number }) => number))),
  );
  const closed = new Set(Array.from(source.text.matchAll(CLOSING_TAG), (match) => match[1]));
  /** The tags that are open and were turned into markdown. Any other tag is content, such as JSX. */
  const open: string[] = [];
  let tasks = 0;

  const convert = (line: string): string => {
    const [tag, indent = '', name = ''] = OPENING_TAG.exec(line) ?? [];
    const parent = open.at(-1);
    const holdsParts = parent === undefined || parent === 'tasks' || parent === 'task' || parent === 'verify';
    if (!tag || !closed.has(name) || !holdsParts) return parent ? line.replace(HEADING, '$1**$2**') : line;
    open.push(name);
    const value = line.slice(tag.length);
    if (name === 'task') return '';
    if (parent === undefined) return `## ${name.replaceAll('_', ' ')}${value.trim() && `: ${value}`}`;
    if (name !== 'name') return `${indent}${name}: ${value.replace(INNER_TAG, openInner)}`;
    tasks += 1;
    return `${indent}###   ${NUMBERED_NAME.test(value) ? '' : `Task ${tasks}: `}${value}`;
  };
  const openInner = (_tag: string, name: string) => {
    open.push(name);
    return `${name}: `;
  };
  const close = (tag: string, name: string) => {
    const at = open.lastIndexOf(name);
    if (at >= 0) open.length = at;
    return at < 0 ? tag : '';
  };

  const lines = source.text
    .split('\n')
    .map((line, index) => (prose.has(index + 1) ? convert(line).replace(CLOSING_TAG, close) : line));
  return readSource(lines.join('\n'));
}
