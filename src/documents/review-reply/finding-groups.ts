import type { Block } from '../../markdown/block.js';
import { readTitle } from '../../markdown/label.js';
import { readOpening } from '../parts/sections.js';
import { readFindingHead, readTitleText } from './finding-head.js';
import type { Finding } from './schema.js';
import { findingFieldOf, replySectionOf, verdictLabelOf } from './vocabulary.js';

/** A line and those that belong to it. It is a finding if it, a field of it or a heading above it gives a severity. */
export interface Group {
  head: Block;
  title: string;
  severity: Finding['severity'] | undefined;
  details: Block[];
}

/** A severity that stands alone as a heading, over the findings that have it. */
interface Banner {
  severity: Finding['severity'];
  level: number;
}

/** Splits a reply into groups of lines. The blocks in `stops`, such as the verdict, belong to none. */
export function groupLines(blocks: Block[], stops: Set<Block>): Group[] {
  const groups: Group[] = [];
  let current: Group | undefined;
  let banner: Banner | undefined;
  let hasSeverity = false;
  const open = (group: Group) => {
    groups.push(group);
    current = group;
    hasSeverity = group.severity !== undefined && group.severity !== banner?.severity;
  };
  let isPast = false;
  for (const [at, block] of blocks.entries()) {
    const section = readOpening(block, replySectionOf)?.name;
    if (section || stops.has(block) || block.kind === 'heading') isPast = section === 'past';
    if (isPast) continue;
    const field = fieldOf(block);
    const head = field || block.kind === 'code' || block.quoted ? undefined : readFindingHead(block);
    const isNested = current !== undefined && current.head.marker !== '' && block.indent > current.head.indent;
    if (stops.has(block) || (!head && !isNested && endsFindings(block))) [current, banner] = [undefined, undefined];
    else if (head && !(isNested && current?.severity)) {
      const isBanner = head.rest === '' && !fieldOf(blocks[at + 1]);
      if (isBanner || block.kind === 'heading') banner = undefined;
      open({ head: block, title: head.rest, severity: head.severity, details: [] });
      if (isBanner && !block.marker) [current, banner] = [undefined, { severity: head.severity, level: block.level }];
    } else if (field === 'severity' && (!current || hasSeverity)) {
      open({ head: block, title: '', severity: undefined, details: [block] });
      hasSeverity = true;
    } else if (current && (field || isNested || !opensGroup(block, current, blocks[at + 1]))) {
      current.details.push(block);
      hasSeverity ||= field === 'severity';
    } else {
      if (block.kind === 'heading' && block.level <= (banner?.level || block.level)) banner = undefined;
      const [title, details] = field || block.kind === 'code' ? ['', [block]] : [readTitleText(block.text), []];
      open({ head: block, title, severity: banner?.severity, details });
    }
  }
  return groups;
}

function fieldOf(block: Block | undefined) {
  return block && readOpening(block, findingFieldOf)?.name;
}

function endsFindings(block: Block): boolean {
  return block.kind === 'rule' || Boolean(readOpening(block, replySectionOf) ?? readOpening(block, verdictLabelOf));
}

function opensGroup(block: Block, current: Group, next: Block | undefined): boolean {
  if (block.kind === 'code' || block.quoted) return false;
  if (block.kind === 'heading' || readTitle(block)?.style === 'bold' || fieldOf(next) === 'severity') return true;
  if (current.head.marker) return !block.continues;
  return !current.severity && current.details.length === 0;
}
