import { type Block, dropLead, dropTail } from '../markdown/block.js';
import { mayBeName, readBold, readLabel, readTitle } from '../markdown/label.js';
import { createVocabulary } from '../markdown/vocabulary.js';
import { dropPlace } from './checks/folder.js';
import { readStepTitle, type StepTitle } from './step-title.js';
import { type LabelName, labelOf, type SectionName, sectionOf } from './words.js';

/** From the surest way to write a heading to the weakest. A `label` has its value on the same line. */
const STYLES = ['heading', 'bold', 'bare', 'label', 'item', 'none'] as const;

/** A block with what its words mean. Whether it opens a part of the plan depends on the lines around it. */
export interface PlanLine extends Block {
  style: (typeof STYLES)[number];
  /** Its text without the marks of a heading. */
  title: string;
  /** The words before its colon, or its title if that can be a name. */
  name: string;
  /** Where the value after that name starts in `text`. */
  valueAt: number;
  section: SectionName | undefined;
  label: LabelName | undefined;
  step: StepTitle | undefined;
  /** Its dialect has settled that it opens such a part. A `field` runs to the next part, whatever it holds. */
  opens: 'section' | 'step' | 'field' | undefined;
}

/** Further names, of a dialect or of a team. */
export interface Names {
  sections?: Partial<Record<SectionName, string[]>> | undefined;
  labels?: Partial<Record<LabelName, string[]>> | undefined;
}

export const NO_MEANING = { section: undefined, label: undefined, step: undefined, opens: undefined };

const UNNAMED = { style: 'none' as const, title: '', name: '', ...NO_MEANING };

/** Ranges, since the Unicode property for emoji is slow to compile. */
const EMOJI =
  /^(?:[\u2139\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff]|[\ud83c-\ud83e][\udc00-\udfff]|\ufe0f|\u200d){1,8} ?/;
/** In place of a colon: bold type and a dash, a long dash, or a short dash before code. */
const DASHED_LABEL = /^(?:\*\*([^*\0:：]{1,30})\*\* ?[-–—]{1,2}|([^\s*\0:：]{1,30}) (?:[–—]|-(?= \0)))(?: |$)/;
const BOLD_WORD_THEN_CODE = /^\*\*([^\s*\0:：]+)\*\* (?=\0)/;
/** `Verify 2`, and `Verify the red state` in bold type. */
const QUALIFIER = / #?\d{1,2}$/;
const TITLE_WITH_SUBJECT = /^([^:：–—]{2,40}?)\s*(?:[:：–—]| - )/;
const CODE_OUTSIDE_BRACKETS = /^[^(]*`/;
const NUMBERED = /^\**[\d０-９]{1,2}[.)．、]/;
/** A bold label in the middle of a line, after a sentence or a bar. */
const BEFORE_BOLD_LABEL = /(?<=[.!)]) (?=\*\*)| \| (?=\*\*)/g;
const MAX_FIELDS_IN_LINE = 20;

/** A document is looked at by several readers, and each block is classified once. */
const classified = new WeakMap<Block, PlanLine[]>();

export function classify(blocks: Block[]): PlanLine[] {
  return blocks.flatMap((block) => {
    const lines = classified.get(block) ?? splitAtFields(readLine(block), BEFORE_BOLD_LABEL, ['files', 'verify']);
    classified.set(block, lines);
    return lines;
  });
}

export function readLine(block: Block): PlanLine {
  const { text, kind, quoted, cells, marker } = block;
  const line: PlanLine = Object.assign({}, block, UNNAMED, { valueAt: text.length });
  if (quoted || cells || kind === 'code' || kind === 'rule') return line;
  const title = readTitle(block) ?? { text: readBold(text, block.blanked) ?? text, style: 'item' as const };
  const named = readName(block);
  const hasValue = named !== undefined && named.length < text.length;
  const isName = !named && mayBeName(text) && (!marker || text.startsWith('**')) && !NUMBERED.test(marker || text);
  const isOutermost = marker ? block.depth === 1 : block.depth === 0 || block.lazy;
  line.title = title.text;
  line.name = named?.name ?? (mayBeName(title.text) ? title.text : '');
  line.valueAt = named?.length ?? text.length;
  line.step = readStepTitle(withTitle(block, title.text));
  line.label = named || isName ? nameLabel(line.name, text.startsWith('**') && !marker) : undefined;
  if (!isOutermost || block.partial) return line;
  line.style = title.style;
  if (title.style === 'bare' && line.step && text.startsWith('**')) line.style = 'bold';
  else if (title.style === 'bare' && hasValue && !line.step) line.style = 'label';
  const mayNameSection = !line.step && (!marker || (NUMBERED.test(marker) && !hasValue));
  if (mayNameSection) line.section = isOwnTitle(title.text) ? 'title' : sectionOf(line.name);
  return line;
}

function withTitle({ text, blanked }: Block, title: string) {
  const start = text.indexOf(title);
  return { text: title, blanked: blanked.slice(start, start + title.length) };
}

function readName({ text, blanked }: Block): { name: string; length: number } | undefined {
  const start = EMOJI.exec(text)?.[0].length ?? 0;
  const rest = blanked.slice(start);
  const [dashed, bold, plain] = DASHED_LABEL.exec(rest) ?? [];
  if (dashed && labelOf(bold ?? plain ?? '')) return { name: bold ?? plain ?? '', length: start + dashed.length };
  // "**Verify** `npm test`" is a label, where "**Change** `a` to `b`" is a sentence.
  const [lead, word = ''] = BOLD_WORD_THEN_CODE.exec(rest) ?? [];
  if (lead && labelOf(word) === 'verify') return { name: word, length: start + lead.length };
  const label = readLabel(rest);
  if (!label) return undefined;
  const at = start + rest.indexOf(label.name);
  const name = dropPlace(text.slice(at, at + label.name.length));
  return CODE_OUTSIDE_BRACKETS.test(name) ? undefined : { name, length: start + label.length };
}

function nameLabel(name: string, isBold: boolean): LabelName | undefined {
  const label = labelOf(name);
  if (label || !name.includes(' ')) return label;
  const isQualified = QUALIFIER.test(name) || (isBold && name.startsWith('Verify '));
  return isQualified && labelOf(name.split(' ', 1)[0] ?? '') === 'verify' ? 'verify' : undefined;
}

/** A line that holds several fields, as a line for each. A global `separator` stands before each further label. */
export function splitAtFields(line: PlanLine, separator: RegExp, labels: LabelName[]): PlanLine[] {
  if (line.kind !== 'text' || line.cells || line.blanked.search(separator) < 0) return [line];
  const starts = [...line.blanked.matchAll(separator)]
    .slice(0, MAX_FIELDS_IN_LINE)
    .flatMap(({ index, 0: { length } }) => {
      const rest = readLine(dropLead(line, index + length));
      const opensField = rest.label && labels.includes(rest.label) && rest.valueAt < rest.text.length;
      return opensField ? [{ end: index, start: index + length }] : [];
    });
  if (starts.length === 0) return [line];
  return [{ start: 0 }, ...starts].map(({ start }, at) => {
    const cut = dropTail(line, starts[at]?.end ?? line.text.length);
    return readLine(start === 0 ? cut : { ...dropLead(cut, start), continues: true, gap: 0 });
  });
}

/** Gives the lines that have one of these names its meaning. */
export function applyNames(lines: PlanLine[], { sections, labels }: Names): PlanLine[] {
  if (!sections && !labels) return lines;
  const [sectionNamed, labelNamed] = [createVocabulary(sections ?? {}), createVocabulary(labels ?? {})];
  return lines.map((line) => {
    if (line.name === '') return line;
    const section = line.style === 'none' || line.marker ? undefined : sectionNamed(line.name);
    const label = labelNamed(line.name);
    return section || label ? { ...line, section: section ?? line.section, label: label ?? line.label } : line;
  });
}

/** What follows a line's name, as a line of its own. */
export function valueAfter(line: PlanLine): PlanLine {
  return readLine(dropLead(line, line.valueAt));
}

/** Orders lines by how surely they are a heading: lower is surer. */
export function rankOf({ style, level }: PlanLine): number {
  return STYLES.indexOf(style) * 10 + level;
}

/** Whether a title names planrelay's format, with or without a subject after it. */
export function isOwnTitle(text: string): boolean {
  return sectionOf(text) === 'title' || sectionOf(TITLE_WITH_SUBJECT.exec(text)?.[1] ?? '') === 'title';
}

export function isNumberedItem({ marker }: Block): boolean {
  return NUMBERED.test(marker);
}

export function numberOf({ lines }: Block): number {
  return lines[0]?.number ?? 0;
}
