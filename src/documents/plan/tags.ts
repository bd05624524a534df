import { dedent, splitLines } from '../../markdown/line.js';
import { readSource, type Source } from '../../markdown/source.js';
import { readCheckLine } from './check-line.js';
import { looksLikeCommand } from './command.js';
import type { Check } from './schema.js';

const TASK_TAG = /^[ \t]*<task(?:\s[^<>\n]*)?>/m;
const OPENING_TAG = /^(\s*)<([a-z_-]+)(?:\s[^<>]*)?>/;
const INNER_TAG = /^\s*<(automated|manual)>/;
const HEADING = /^(\s*)#+ (.*\S)/;
const NUMBERED_NAME = /^\s*Task \d/i;
const CLOSING_TAG = /<\/([a-z_-]+)>/g;
const NAME_OR_END = /<name>|<\/task>/;
const TASK_ATTRIBUTES = [/\s(?:name|title)="([^"]+)"/, /\stype="([^"]+)"/];
const CDATA_MARK = /<!\[CDATA\[|\]\]>/g;
const LINE_BREAK = '&#10;';
const ENTITY = /&(?:amp|lt|gt|quot|apos|#10);/g;
const ENTITIES: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&apos;': "'",
  [LINE_BREAK]: '\n',
};
const MAX_LINES_AHEAD = 200;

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

  const lines = splitLines(source.text).map(({ text }) => text);
  const ahead = (index: number) => lines.slice(index, index + MAX_LINES_AHEAD);
  const heading = (indent: string, name: string) => {
    tasks += 1;
    return `${indent}###   ${NUMBERED_NAME.test(name) ? '' : `Task ${tasks}: `}${name}`;
  };

  const convert = (line: string, index: number): string => {
    const [tag, indent = '', name = ''] = OPENING_TAG.exec(line) ?? [];
    const parent = open.at(-1);
    const holdsParts = parent === undefined || parent === 'tasks' || parent === 'task' || parent === 'verify';
    if (!tag || !closed.has(name) || !holdsParts) return parent ? line.replace(HEADING, '$1**$2**') : line;
    open.push(name);
    const value = line.slice(tag.length);
    if (name === 'task') {
      if (value.includes('<name>')) return convert(value, index);
      const isNamed =
        ahead(index)
          .find((text) => NAME_OR_END.test(text))
          ?.includes('<name>') ?? true;
      return isNamed
        ? ''
        : heading(indent, TASK_ATTRIBUTES.map((pattern) => pattern.exec(tag)?.[1]).find(Boolean) ?? '');
    }
    if (parent === undefined) return `## ${name.replaceAll('_', ' ')}${value.trim() && `: ${value}`}`;
    return name === 'name' ? heading(indent, value) : `${indent}${name}: ${value.replace(INNER_TAG, openInner)}`;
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

  for (const index of lines.keys()) {
    if (!prose.has(index + 1)) continue;
    if (lines[index]?.includes('<automated>')) {
      const folded = foldScript(ahead(index));
      lines.splice(index, folded.length, ...folded);
    }
    lines[index] = convert(lines[index] ?? '', index).replace(CLOSING_TAG, close);
  }
  return readSource(lines.join('\n'));
}

/** The checks in what stood between `<automated>` tags. */
export function readAutomated(text: string): Check[] {
  const [written = '', ...manual] = text.split('<manual>');
  const command = written
    .replace(CDATA_MARK, '')
    .replace(ENTITY, (entity) => ENTITIES[entity] ?? entity)
    .trim();
  const firstCommand = command.split('\n').find((line) => !line.startsWith('#')) ?? '';
  return [
    ...(looksLikeCommand(firstCommand) ? [{ command, expected: '' }] : readCheckLine(command, false)),
    ...manual.map((claim) => ({ command: null, expected: claim.replace(CLOSING_TAG, '') })),
  ];
}

/** Moves the script that `lines` start with onto its first line, so that none of it is read as markdown. */
function foldScript(lines: string[]): string[] {
  const end = lines.findIndex((line) => line.includes('</automated>'));
  const [first = '', ...rest] = lines.slice(0, end + 1).map((line) => line.trimEnd());
  if (rest.length === 0) return [];
  const margin = Math.min(
    ...rest.filter((line) => line && line.trim() !== '</automated>').map((line) => line.search(/\S/)),
  );
  return [[first, ...rest.map((line) => dedent(line, margin))].join(LINE_BREAK), ...rest.map(() => '')];
}
