import type { Block } from '../../markdown/block.js';
import { readTitle } from '../../markdown/label.js';
import { readOpening } from '../../parts/sections.js';
import type { Severity } from '../schema.js';
import { findingFieldOf, replySectionOf, verdictLabelOf } from '../vocabulary.js';
import { type FindingHead, readFindingHead, readTitleText } from './head.js';

/** A line and those that belong to it. It is a finding if it, a field of it or a heading above it gives a severity. */
export interface Group {
  head: Block;
  title: string;
  severity: Severity | undefined;
  isDoubtful: boolean;
  details: Block[];
  /** The labels of its fields as they were written, and `severity` once it has one of its own. */
  labels: string[];
}

/** A severity that stands alone as a heading, over the findings that have it. */
interface Banner {
  severity: Severity;
  level: number;
}

const ENDS_IN_SEVERITY = /[([]\*{0,2}(?:BLOCKER|HIGH|MEDIUM|LOW)\*{0,2}[)\]]\.?$/;
const NOT_A_LETTER = /[\s*_:：]/g;

/** Splits a reply into groups of lines. The blocks in `stops`, such as the verdict, belong to none. */
export function groupLines(blocks: Block[], stops: Set<Block>): Group[] {
  const groups: Group[] = [];
  const lines = blocks.map(readLine);
  let current: Group | undefined;
  let banner: Banner | undefined;
  for (const [at, block] of blocks.entries()) {
    const { field, head } = lines[at] ?? {};
    const isNested = current !== undefined && current.head.marker !== '' && block.indent > current.head.indent;
    const next = lines[at + 1]?.field;
    if (stops.has(block) || (!head && !isNested && endsFindings(block))) [current, banner] = [undefined, undefined];
    else if (head && !(current?.severity && (isNested || (head.isDoubtful && !opensGroup(block, current, next))))) {
      const isBanner = head.rest === '' && !next && !block.marker;
      if (isBanner || block.kind === 'heading') banner = isBanner ? { ...head, level: block.level } : undefined;
      current = { ...head, head: block, title: head.rest, details: [], labels: ['severity'] };
      if (isBanner) current = undefined;
      else groups.push(current);
    } else if (current && (field ? !repeats(current, field) : isNested || !opensGroup(block, current, next))) {
      current.details.push(block);
      if (field) current.labels.push(field);
    } else {
      if (endsBanner(block, banner, current)) banner = undefined;
      const [title, details] = field || block.kind === 'code' ? ['', [block]] : [readTitleText(block.text), []];
      const labels = field ? [field] : [];
      current = { head: block, title, severity: banner?.severity, isDoubtful: false, details, labels };
      groups.push(current);
    }
  }
  return groups;
}

/** A line is a field or a head. `Finding (HIGH): …` and `Issue: … (HIGH)` look like both, and are heads. */
function readLine(block: Block): { field?: string; head?: FindingHead | undefined } {
  if (block.kind === 'code' || block.quoted) return {};
  const opening = readOpening(block, findingFieldOf);
  if (!opening) return { head: readFindingHead(block) };
  if (opening.name === 'severity') return { field: 'severity' };
  const label = block.text.slice(0, opening.length);
  if (readFindingHead({ ...block, text: label })) return { head: readFindingHead(block) };
  const rated = opening.name === 'evidence' && readFindingHead({ ...block, text: block.text.slice(opening.length) });
  if (rated && ENDS_IN_SEVERITY.test(block.text)) return { head: { ...rated, isDoubtful: false } };
  return { field: label.replace(NOT_A_LETTER, '') };
}

/** Whether a field starts the next finding: there is one severity in each, and each starts with the same label. */
function repeats({ labels, title }: Group, field: string): boolean {
  if (field === 'severity') return labels.lastIndexOf(field) >= (title === '' ? 0 : 1);
  return labels[0] === field && labels.at(-1) !== field;
}

function endsFindings(block: Block): boolean {
  if (block.kind === 'rule' || readOpening(block, replySectionOf)) return true;
  const opening = readOpening(block, verdictLabelOf);
  return opening !== undefined && (opening.name === 'verdict' || opening.length === block.text.length);
}

/** A banner reaches to the next heading of its rank, or to the paragraph after its list. */
function endsBanner(block: Block, banner: Banner | undefined, last: Group | undefined): boolean {
  if (block.kind === 'heading') return block.level <= (banner?.level || block.level);
  return block.marker === '' && Boolean(last?.head.marker);
}

function opensGroup(block: Block, current: Group, nextField: string | undefined): boolean {
  if (block.kind === 'code' || block.quoted) return false;
  if (block.kind === 'heading' || readTitle(block)?.style === 'bold' || nextField === 'severity') return true;
  if (nextField && current.labels[1] === nextField && current.labels.length > 2) return true;
  if (current.head.marker) return !block.continues;
  return !current.severity && current.details.length === 0;
}
