import { dedent } from '../../markdown/line.js';
import { isKnownCommand } from '../checks/commands.js';
import { type Element, readElements } from '../layout/tags.js';
import { NO_MEANING, type PlanLine } from '../lines.js';
import { readPlainTitle, readStepTitle } from '../step-title.js';
import { type LabelName, sectionOf } from '../words.js';
import { BORROWED, type Dialect } from './dialect.js';

const TASK_TAG = /^(?:<tasks>\s*)?<(?:task|feature)[\s>]/;
const CLOSED_TASK = /<\/task>|<\/objective>/;
const FIELDS: Record<string, LabelName> = {
  files: 'files',
  action: 'change',
  verify: 'verify',
  'how-to-verify': 'manual',
};
const TITLE_ATTRIBUTES = [/\s(?:name|title)="([^"]+)"/, /\stype="([^"]+)"/];
const NON_ZERO_EXIT =
  /^(?:(?:a |any )?non-?zero exit(?: code| status)?|(?:it |the command )?exits? (?:code is |with )?non-?zero)\.?$/i;
const CDATA_MARK = /<!\[CDATA\[|\]\]>/g;
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&apos;': "'" };

/** GSD: `<objective>`, then `<task>`s with `<files>`, `<action>` and `<verify>`. Inside an action, a tag is content. */
export const gsd: Dialect = {
  ...BORROWED,
  recognises: (lines, { text }) =>
    CLOSED_TASK.test(text) && lines.some((line) => line.kind === 'text' && TASK_TAG.test(line.text)),
  isAlwaysPlan: true,
  workFields: ['change', 'topic'],
  mark(lines) {
    let count = 0;
    const readPart = (part: Element | PlanLine): PlanLine[] => {
      if (!('tag' in part)) return [part];
      if (part.tag === 'tasks') return readElements(part.content).flatMap(readPart);
      if (part.tag === 'task' || part.tag === 'feature') {
        count += 1;
        return readTask(part, count);
      }
      const name = part.tag.replaceAll('_', ' ');
      const head: PlanLine = { ...headOf(part, name), section: sectionOf(name), opens: 'section' };
      return [head, ...(head.section === 'acceptance' ? readChecks(part.content) : part.content.map(asContent))];
    };
    return readElements(lines).flatMap(readPart);
  },
};

function readTask(task: Element, position: number): PlanLine[] {
  const parts = readElements(task.content);
  const name = parts.find((part) => 'tag' in part && part.tag === 'name');
  const written = name && 'tag' in name ? name.content[0] : undefined;
  const title =
    written?.text ?? TITLE_ATTRIBUTES.map((attribute) => attribute.exec(task.opening)?.[1]).find(Boolean) ?? '';
  const step = (written && readStepTitle(written)) ?? {
    ...readPlainTitle(title),
    word: 'task' as const,
    label: `Task ${position}`,
  };
  const body = parts.flatMap((part): PlanLine[] => {
    if (!('tag' in part)) return [asContent(part)];
    if (part === name) return [];
    const label = FIELDS[part.tag] ?? (part.tag === 'acceptance_criteria' ? 'criterion' : 'topic');
    if (label === 'manual')
      return [{ ...headOf(part, part.tag), label: 'verify', opens: 'field' }, asOneLine(part, 'manual')];
    const content =
      label === 'verify' || label === 'criterion' ? readChecks(part.content) : part.content.map(asContent);
    return [{ ...headOf(part, `${part.tag}:`), label, opens: 'field' }, ...content];
  });
  return [{ ...(written ?? task.line), ...NO_MEANING, step, opens: 'step' }, ...body];
}

/** `<automated>` and `<item>` hold a command, `<manual>` a claim, and `<fails_when>` a result of the command before it. */
function readChecks(content: PlanLine[]): PlanLine[] {
  return readElements(content).flatMap((part): PlanLine[] => {
    if (!('tag' in part)) return [{ ...part, section: undefined, step: undefined, style: 'none' }];
    const script = textOf(part);
    if (part.tag === 'manual' || part.tag === 'human-check') return [asOneLine(part, 'manual')];
    if (part.tag === 'fails_when')
      return NON_ZERO_EXIT.test(script) ? [] : [asOneLine(part, 'expected', 'fails when ')];
    const firstCommand = script.split('\n').find((line) => !line.startsWith('#')) ?? '';
    const [first = part.line] = part.content;
    if (first.kind === 'code' || !isKnownCommand(firstCommand)) return readChecks(part.content);
    const lines = part.content.flatMap((line) => line.lines);
    return [{ ...first, ...NO_MEANING, kind: 'code', info: 'bash', marker: '-', text: script, blanked: script, lines }];
  });
}

/** The text between two tags, with its own indentation and without XML's escapes. */
function textOf({ content }: Element): string {
  const margin = Math.min(...content.filter(({ partial }) => !partial).map(({ indent }) => indent));
  const lineOf = ({ partial, text, gap, lines }: PlanLine) =>
    partial ? text : '\n'.repeat(gap) + dedent(lines[0]?.text ?? '', margin);
  const text = content.map(lineOf).join('\n').replace(CDATA_MARK, '');
  return text.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity).trim();
}

function asOneLine(element: Element, label: LabelName, lead = ''): PlanLine {
  const text = lead + textOf(element);
  return {
    ...(element.content[0] ?? element.line),
    ...NO_MEANING,
    kind: 'text',
    label,
    text,
    blanked: text,
    valueAt: 0,
    name: '',
    continues: false,
  };
}

/** An opening tag as a line that says only `name`. */
function headOf({ line }: Element, name: string): PlanLine {
  const lines = line.lines.map((written) => ({ ...written, text: ' '.repeat(line.offset) + name }));
  return {
    ...line,
    ...NO_MEANING,
    kind: 'text',
    style: 'none',
    text: name,
    blanked: name,
    title: name,
    name,
    valueAt: name.length,
    lines,
    partial: true,
  };
}

/** Between tags, a heading or a label is only text. */
function asContent(line: PlanLine): PlanLine {
  return { ...line, ...NO_MEANING, style: 'none' };
}
