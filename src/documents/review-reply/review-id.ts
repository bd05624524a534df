import { type Block, dropLead, positionOf } from '../markdown/block.js';
import { error, type Reading } from '../parts/reading.js';
import { placeWords } from './place-words.js';
import { reviewLabelOf } from './vocabulary.js';

/** A line that repeats the id of the review. `block.text.slice(length)` is what else it says. */
export interface IdLine {
  id: string;
  block: Block;
  index: number;
  length: number;
}

/** The id, with the marks that close it. An editor may turn its hyphen into a typographic one. */
const ID = /(?<![a-z\d-])r[-‐‑–]([\da-f]{6})(?![a-z\d-])[\s*_`"”'»」)）\]>.,;|·—–-]*/i;
const HAS_LETTER = /\p{L}/u;

/** Reads `Review: r-1a2b3c` however it is marked up, or the id alone. An id inside a sentence may be of another review. */
export function readIdLine(block: Block): IdLine | undefined {
  const match = ID.exec(block.text);
  if (!match) return undefined;
  const before = block.text.slice(0, match.index);
  const length = match.index + match[0].length;
  const isWholeLine = length === block.text.length;
  if (block.kind === 'code' && !isWholeLine) return undefined;
  const isNamed = HAS_LETTER.test(before) ? reviewLabelOf(before) !== undefined : isWholeLine;
  return isNamed ? { id: `r-${match[1]?.toLowerCase()}`, block, index: match.index, length } : undefined;
}

/** Takes the ids out, so that none is read as a part of a finding or stands in front of a verdict. */
export function splitOffIds(blocks: Block[]): { ids: IdLine[]; rest: Block[] } {
  const ids: IdLine[] = [];
  const rest = blocks.flatMap((block) => {
    const line = readIdLine(block);
    if (!line) return [block];
    ids.push(line);
    return line.length < block.text.length ? [dropLead(block, line.length)] : [];
  });
  return { ids, rest };
}

/** The one id that a reply repeats, if it repeats any. */
export function settleId([first, ...others]: IdLine[]): Reading<string> {
  const other = others.find(({ id }) => id !== first?.id);
  if (!first || !other) return { value: first?.id, diagnostics: [] };
  const fault = error(
    'conflicting-review-ids',
    `This names the review ${other.id}, but line ${positionOf(first.block).line} names ${first.id}.`,
    'Copy one reply only, with one line "Review: <id>" that repeats the id of the review it answers.',
  );
  return { value: undefined, diagnostics: [placeWords(fault, { ...other, length: other.id.length })] };
}
