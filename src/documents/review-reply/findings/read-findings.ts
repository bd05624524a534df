import type { Block } from '../../markdown/block.js';
import { blankCode, findCodeSpans } from '../../markdown/inline.js';
import { readLabel, readTitle } from '../../markdown/label.js';
import { readProse, sliceBlocks } from '../../markdown/slice.js';
import { readCells, readLiteral, unwrapCode } from '../../parts/read-values.js';
import { readOpening, type Section, splitFields } from '../../parts/sections.js';
import type { Finding } from '../schema.js';
import { isProse } from '../verdict/sentences.js';
import { cue, findingFieldOf, findSeverities, replySectionOf } from '../vocabulary.js';
import { countsNothing, headsPastFindings, isResolved } from './closed.js';
import { type Group, groupLines } from './groups.js';
import { type Fields, readTables, unfoldTables } from './tables.js';

export interface FindingReading {
  value: Finding;
  block: Block;
  /** Its author gave it no severity that is known, so it counts as MEDIUM. */
  isUnrated: boolean;
}

type Field = Omit<Section<keyof Finding>, 'head'>;

const INLINE_LABEL = /(?<=^|[.;,—–|→。，；-] ?|\0 |\d )\*{0,2}([\p{L} ]{1,16}?)\*{0,2}[:：]\*{0,2} ?/gu;
const PATH =
  /(?<![\w./-])(?!e\.g|i\.e)(?:[\w./-]{1,200}\.[a-z]\w{0,7}(?::\d[\d:,–-]{0,20})?|[\w./-]{1,200}:\d[\d:,–-]{0,20})(?![\w(])/;
const COLON = /[:：]/;
const PLACE_LEAD = /^(?:in |at |\()?$/i;
const EDGE_MARKS = /^[\s):：—–|,-]{1,6}|[\s—–|→;,-]{1,6}$/g;

/** Reads the open findings from lists, headings, single lines and tables, in the order in which they stand. */
export function readFindings(given: Block[], stops: Set<Block>): FindingReading[] {
  const blocks = unfoldTables(given);
  const rows = readTables(blocks);
  const groups = new Map(groupLines(blocks, new Set([...stops, ...rows.keys()])).map((group) => [group.head, group]));
  let past: Block | undefined;
  return blocks.flatMap((block) => {
    const group = groups.get(block);
    const fields = group ? readGroup(group) : rows.get(block);
    const reading = fields && toFinding(fields, block);
    if (!reading) {
      past = findPastHeading(block, past);
      return [];
    }
    const isPast = past !== undefined && !reading.value.fix;
    return isClosed(block, group?.details ?? [], isPast) ? [] : [reading];
  });
}

/** The heading about an earlier round that `block` stands under, given the one that the block before it stood under. */
function findPastHeading(block: Block, past: Block | undefined): Block | undefined {
  const title = readTitle(block);
  if (!title || (past?.level && block.level > past.level)) return past;
  if (headsPastFindings(title.text) && !title.text.endsWith('.')) return block;
  return title.style !== 'bare' || readOpening(block, replySectionOf) ? undefined : past;
}

function isClosed(head: Block, details: Block[], isPast: boolean): boolean {
  const remarks = isPast
    ? details
    : details.filter(isProse).filter(({ text }) => cue('findingStatus').opening(readLabel(text)?.name ?? ''));
  const line = readCells(head.text)?.join(' — ') ?? head.text;
  return isResolved([line, ...remarks.map(({ text }) => text)].join(' — '), isPast);
}

function readGroup({ title, severity, isDoubtful, details }: Group): Fields | undefined {
  if (!severity && details.length === 0 && !COLON.test(title)) return undefined;
  const { lead, sections } = splitFields(details, findingFieldOf);
  const inTitle = splitInline(title);
  const body = splitInline(sliceBlocks(lead));
  if (sections.length === 0 && (title + sliceBlocks(lead) === '' || countsNothing(title || body.lead)))
    return undefined;
  const fields: Fields = { ...body.fields, ...inTitle.fields };
  // Labels share a line only where the fix has no line of its own.
  const isSpelledOut = sections.some(({ name }) => name === 'fix');
  for (const { name, blocks } of sections.flatMap(endLocation)) {
    const value = name === 'location' ? readLiteral(blocks) : readProse(blocks);
    const inline = isSpelledOut ? { lead: value, fields: {} } : splitInline(value);
    Object.assign(fields, { [name]: join(fields[name], inline.lead) }, inline.fields);
  }
  const text = join(inTitle.lead, body.lead);
  const placed = fields.location === undefined ? splitLocation(text) : { location: fields.location, text };
  if (isDoubtful && !placed.location && !fields.fix) return undefined;
  const evidence = join(placed.text, fields.evidence);
  return { ...fields, severity: fields.severity ?? severity, location: placed.location || fields.location, evidence };
}

/** A location on its label's line ends there. The prose under it is evidence. */
function endLocation(section: Field): Field[] {
  const [first, ...rest] = section.blocks;
  if (section.name !== 'location' || !first?.text || rest.length === 0) return [section];
  return [
    { name: 'location', blocks: [first] },
    { name: 'evidence', blocks: rest },
  ];
}

function toFinding(fields: Fields, block: Block): FindingReading | undefined {
  const { severity, evidence = '', fix = '' } = fields;
  const [word] = findSeverities(severity ?? '');
  const location = fields.location ?? splitLocation(evidence).location;
  if (!word && (!fields.location || (severity === undefined && !fix) || countsNothing(severity ?? '')))
    return undefined;
  return { value: { severity: word?.meaning ?? 'MEDIUM', location, evidence, fix }, block, isUnrated: !word };
}

/** Splits `text. Evidence: … Fix: …` at its labels. */
function splitInline(text: string): { lead: string; fields: Fields } {
  const labels = Array.from(blankCode(text).matchAll(INLINE_LABEL)).flatMap(({ 0: label, 1: written = '', index }) => {
    const name = findingFieldOf(written);
    return name ? [{ name, start: index, end: index + label.length }] : [];
  });
  const cut = (start: number, end?: number) => text.slice(start, end).replace(EDGE_MARKS, '');
  const fields: Fields = {};
  for (const [at, { name, end }] of labels.entries()) fields[name] = unwrapCode(cut(end, labels[at + 1]?.start));
  return { lead: labels.length > 0 ? cut(0, labels[0]?.start) : text, fields };
}

/** Takes the location out of a text that starts with it, and copies it from one that only mentions it. */
function splitLocation(text: string): { location: string; text: string } {
  const span = findCodeSpans(text).find(({ value }) => !value.includes('\n') && PATH.exec(value)?.index === 0);
  const path = PATH.exec(blankCode(text));
  const found = span ?? (path && { start: path.index, end: path.index + path[0].length, value: path[0] });
  if (!found) return { location: '', text };
  const leads = PLACE_LEAD.test(text.slice(0, found.start));
  return { location: found.value, text: leads ? text.slice(found.end).replace(EDGE_MARKS, '') : text };
}

function join(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
