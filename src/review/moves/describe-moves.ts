import { structuredPatch } from 'diff/lib/patch/create.js';
import { codeSpan } from '../../documents/markdown/write.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { printableLine } from '../../text/printable.js';
import type { FilePatch } from '../../workspace/git/read-patch.js';
import { MASK } from '../../workspace/secrets/secret-spans.js';
import { withExcerpt } from '../excerpt.js';
import { findMoves, type Move } from './find-moves.js';
import { type Line, sharedWith } from './sides.js';
import { marginOf } from './widen.js';

const MOST_MOVES = 20;
const MOST_CHANGED_LINES = 60;
const FINAL_CR = /\r$/;

/** Names the code that a patch only moves, and shows what changed inside it: a patch shows it all as new. */
export function describeMoves(files: FilePatch[]): string[] {
  const renames = files.flatMap(({ from, to, isSame }) => {
    const isRenamed = from !== null && to !== null && from !== to;
    return isRenamed ? `${show(from)} to ${show(to)} (${isSame ? 'unchanged' : 'and changed'})` : [];
  });
  const moves = findMoves(files).sort((a, b) => b.to.length - a.to.length);
  const more = moves.length - MOST_MOVES;
  return [
    ...(renames.length > 0 ? [`Moved as whole files: ${listPaths(renames)}`] : []),
    ...moves.slice(0, MOST_MOVES).map(describeMove),
    ...(more > 0 ? [`${more} smaller moves are not named. Judge them from the Diff.`] : []),
  ];
}

function describeMove({ from, to }: Move): string {
  const lead = `Moved: ${locate(from)} to ${locate(to)}`;
  const margins = { from: marginOf(sharedWith(from, to)), to: marginOf(sharedWith(to, from)) };
  const options = { context: 1, maxEditLength: MOST_CHANGED_LINES };
  const hunks = structuredPatch('', '', dedent(from, margins.from), dedent(to, margins.to), '', '', options)?.hunks;
  if (!hunks) return `${lead}, with many changes. Judge it from the Diff.`;
  const remarks = [
    ...(margins.from === margins.to ? [] : [' The whole block is indented differently.']),
    ...(hasCarriageReturn(from) === hasCarriageReturn(to) ? [] : [' Its line endings differ.']),
    ...(to.some(isUnreadable) ? [' What is masked, or is not UTF-8, was not compared.'] : []),
  ].join('');
  if (hunks.length === 0) return `${lead}, unchanged.${remarks}`;
  const start = to[0]?.number ?? 1;
  const changes = hunks.flatMap(({ newStart, lines }) => [`@@ line ${start + newStart - 1} @@`, ...lines]);
  return withExcerpt(`${lead}.${remarks} Only this changed inside it:`, changes.join('\n'));
}

function locate(lines: Line[]): string {
  return show(`${lines[0]?.path}:${lines[0]?.number}-${lines.at(-1)?.number}`);
}

function show(path: string): string {
  return codeSpan(printableLine(path));
}

/** A line that is indented differently from its neighbours is a change: in Python it is another program. */
function dedent(lines: Line[], margin: string): string {
  const withoutMargin = (text: string) => (text.startsWith(margin) ? text.slice(margin.length) : text.trimStart());
  return lines.map(({ key, text }) => `${key && withoutMargin(text).replace(FINAL_CR, '')}\n`).join('');
}

function isUnreadable({ text }: Line): boolean {
  return text.includes(MASK) || text.includes('\ufffd');
}

function hasCarriageReturn(lines: Line[]): boolean {
  return lines.some(({ text }) => text.endsWith('\r'));
}
