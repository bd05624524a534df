import { MASK } from '../../../workspace/secrets/secret-spans.js';
import type { EditOf } from '../edit.js';
import { findLines, type Match } from './find-lines.js';
import { findNamedBlocks, findWithin } from './find-within.js';
import { findLookAlike } from './look-alikes.js';
import { isBlank, type Line } from './text-file.js';

const ABSENT = 'The old text is not in the file';
const HOLDS_MASK = `The old text holds ${MASK}, which hides a secret and is not in the file. Use the lines beside it.`;
const NO_SUCH_NAME = 'The file has no line like the one after `@@`. Copy that line from the file, or leave it out.';
const ELSEWHERE = 'The old text is in the file, but not in the function that `@@` names.';
const NOT_AT_END = 'The old text is in the file, but not at its end, as `*** End of File` says.';

/** The one place where an edit's old text stands, or else why there is none. */
export function locateOld(lines: Line[], { old, within = [], isAtEnd }: EditOf<'replace'>): Match | string {
  if (findLines(lines, old).length === 0) return explainAbsence(lines, old);
  const last = lines.findLastIndex(({ core }) => core !== '');
  const spans = isAtEnd ? [{ start: last, end: lines.length }] : findNamedBlocks(lines, within);
  if (spans.length === 0) return NO_SUCH_NAME;
  const matches = findWithin(lines, old, spans);
  if (matches.length <= 1) return matches[0] ?? (isAtEnd ? NOT_AT_END : ELSEWHERE);
  const numbers = matches.map(({ start }) => start + 1).join(', ');
  return `The old text matches more than once (lines ${numbers}). Add neighbouring lines until it is unique.`;
}

function explainAbsence(lines: Line[], old: string[]): string {
  if (old.some((text) => text.includes(MASK))) return HOLDS_MASK;
  const lookAlike = findLookAlike(lines, old);
  if (lookAlike) return `${ABSENT}: ${lookAlike}. Copy that character, or use lines without it.`;
  const cores = new Set(lines.map(({ core }) => core));
  const absent = old.findIndex((text) => !isBlank(text) && !cores.has(text.trim()));
  if (absent < 0)
    return `${ABSENT}: its lines are, but in another order, with other indentation or with other lines between them.`;
  const part = old[absent]?.trim() ?? '';
  const isPartOfLine = lines.some(({ core }) => core.includes(part));
  return `${ABSENT}: its line ${absent + 1} ${isPartOfLine ? 'is only a part of a line there' : 'matches none'}.`;
}
