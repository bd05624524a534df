import type { Block } from '../../markdown/block.js';
import { findCodeSpans, maskCode } from '../../markdown/inline.js';
import { stripEmphasis } from '../../markdown/label.js';
import { readProse, sliceBlocks } from '../../markdown/slice.js';
import { readCells, readLiteral, unwrapCode } from '../parts/read-values.js';
import { splitFields } from '../parts/sections.js';
import { type Group, groupLines } from './finding-groups.js';
import { reportsNothing } from './finding-head.js';
import type { Finding } from './schema.js';
import { findingFieldOf, findSeverities } from './vocabulary.js';

export interface FindingReading {
  value: Finding;
  block: Block;
}

type FieldName = keyof Finding;
type Fields = Partial<Record<FieldName, string>>;

const INLINE_LABEL = /(?<=^|[.;,—–|→。，；-] ?|\0 |\d )\*{0,2}([\p{L} ]{1,16}?)\*{0,2}[:：]\*{0,2} ?/gu;
const PATH =
  /(?<![\w./-])(?:[\w./-]{1,200}\.[a-z]\w{0,7}(?::\d[\d:,–-]{0,20})?|[\w./-]{1,200}:\d[\d:,–-]{0,20})(?![\w(])/;
const PLACE_LEAD = /^(?:in |at |\()?$/i;
const EDGE_MARKS = /^[\s):：—–|,-]{1,6}|[\s—–|→;,-]{1,6}$/g;
const WITHOUT_HEADER: FieldName[] = ['severity', 'location', 'evidence', 'fix'];

/** Reads findings from lists, headings, single lines and tables, in the order in which they stand. */
export function readFindings(blocks: Block[], stops: Set<Block>): FindingReading[] {
  const rows = readTables(blocks);
  const groups = groupLines(blocks, new Set([...stops, ...rows.keys()]));
  const found = new Map([...rows, ...groups.map((group) => [group.head, readGroup(group)] as const)]);
  return blocks.flatMap((block) => {
    const value = found.get(block);
    return value ? [{ value, block }] : [];
  });
}

/** Each table row, with its finding if it is one. */
function readTables(blocks: Block[]): Map<Block, Finding | undefined> {
  const rows = new Map<Block, Finding | undefined>();
  let columns: (FieldName | undefined)[] | undefined;
  for (const block of blocks) {
    const cells = block.kind === 'text' && !block.quoted && !block.marker ? readCells(block.text) : undefined;
    if (!cells || cells.length < 3) {
      columns = undefined;
      continue;
    }
    const names = cells.map(findingFieldOf);
    const isHeader = !columns && names.includes('severity');
    columns ??= isHeader
      ? names
      : block.text.startsWith('|') && findSeverities(cells[0] ?? '')[0]?.exact
        ? WITHOUT_HEADER
        : [];
    const fields: Fields = {};
    for (const [at, name] of columns.entries())
      if (name) fields[name] = join(fields[name], stripEmphasis(cells[at] ?? ''));
    const isOpen =
      !isHeader && !cells.slice(2).some((cell) => cell.length > 6 && reportsNothing(cell) && !findingFieldOf(cell));
    rows.set(block, isOpen ? toFinding({ ...fields, location: unwrapCode(fields.location ?? '') }) : undefined);
  }
  return rows;
}

function readGroup({ title, severity, details }: Group): Finding | undefined {
  const { lead, sections } = splitFields(details, findingFieldOf);
  if (sections.length === 0 && (title + sliceBlocks(lead) === '' || reportsNothing(title || sliceBlocks(lead))))
    return undefined;
  const inTitle = splitInline(title);
  const fields: Fields = { ...inTitle.fields };
  // Labels share a line only where the fix has no line of its own.
  const isSpelledOut = sections.some(({ name }) => name === 'fix');
  for (const { name, blocks } of sections) {
    const value = name === 'location' ? readLiteral(blocks) : readProse(blocks);
    const inline = isSpelledOut ? { lead: value, fields: {} } : splitInline(value);
    Object.assign(fields, { [name]: join(fields[name], inline.lead) }, inline.fields);
  }
  const { location, text } =
    fields.location === undefined ? splitLocation(inTitle.lead) : { location: fields.location, text: inTitle.lead };
  const evidence = join(text, sliceBlocks(lead), fields.evidence);
  return toFinding({ ...fields, severity: fields.severity ?? severity, location, evidence });
}

function toFinding({ severity = '', location = '', evidence = '', fix = '' }: Fields): Finding | undefined {
  const [word] = findSeverities(severity);
  return word && { severity: word.meaning, location, evidence, fix };
}

/** Splits `text. Evidence: … Fix: …` at its labels. */
function splitInline(text: string): { lead: string; fields: Fields } {
  const labels = Array.from(maskCode(text).matchAll(INLINE_LABEL)).flatMap(({ 0: label, 1: written = '', index }) => {
    const name = findingFieldOf(written);
    return name ? [{ name, start: index, end: index + label.length }] : [];
  });
  const cut = (start: number, end?: number) => text.slice(start, end).replace(EDGE_MARKS, '');
  const fields: Fields = {};
  for (const [at, { name, end }] of labels.entries()) fields[name] = unwrapCode(cut(end, labels[at + 1]?.start));
  return { lead: labels.length > 0 ? cut(0, labels[0]?.start) : text, fields };
}

/** Takes the location out of a title that starts with it, and copies it from one that only mentions it. */
function splitLocation(title: string): { location: string; text: string } {
  const span = findCodeSpans(title).find(({ value }) => PATH.test(value));
  const path = PATH.exec(maskCode(title));
  const found = span ?? (path && { start: path.index, end: path.index + path[0].length, value: path[0] });
  if (!found) return { location: '', text: title };
  const leads = PLACE_LEAD.test(title.slice(0, found.start));
  return { location: found.value, text: leads ? title.slice(found.end).replace(EDGE_MARKS, '') : title };
}

function join(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
