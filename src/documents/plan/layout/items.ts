import { dropLead } from '../../markdown/block.js';
import { readProse, trimBlocks } from '../../markdown/slice.js';
import { isWrapped } from '../checks/statements.js';
import type { PlanLine } from '../lines.js';
import { pattern, phrase, wordOf } from '../words.js';

const IDLE_LEAD_IN = pattern`^${phrase('leadIn')}[^\x60]{0,120}:$`;

/** The items of a section such as Do not: its list items or, where the bullets were lost, its lines. */
export function readItems(body: PlanLine[]): { text: string; lines: PlanLine[] }[] {
  const all = trimBlocks(body).filter(({ kind }) => kind !== 'rule');
  const depth = all.find(({ marker }) => marker)?.depth;
  const groups: PlanLine[][] = [];
  for (const line of all) {
    const open = groups.at(-1);
    if (open && belongsTo(open, line, depth)) open.push(line);
    else groups.push([line]);
  }
  const items = groups.map((lines) => ({
    text: readProse(lines.map((line, at) => (at ? line : dropLead(line, 0)))),
    lines,
  }));
  const [first, second] = items;
  if (!first || first.lines[0]?.kind === 'code') return items;
  if (!second) return wordOf(first.text) === 'none' && !first.text.includes('`') ? [] : items;
  return !first.lines[0]?.marker && IDLE_LEAD_IN.test(first.text) ? items.slice(1) : items;
}

function belongsTo(open: PlanLine[], line: PlanLine, listDepth: number | undefined): boolean {
  if (line.marker) return line.depth > (listDepth ?? 0);
  if (listDepth !== undefined) return line.continues || line.depth >= listDepth;
  return line.kind === 'code' || (line.continues && isWrapped(open.at(-1), line));
}
