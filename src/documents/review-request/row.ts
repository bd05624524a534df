import { blankCode } from '../markdown/inline.js';
import { readCells } from '../parts/read-values.js';
import type { Word } from '../parts/words.js';

/** A line of the form `subject → STATUS remark`. */
export interface Row<Status> {
  subject: string;
  status: Status;
  remark: string;
  /** Where the status stands in the line. */
  index: number;
  hasArrow: boolean;
  /** The line still offers a choice, as in `DONE / FAILED`. */
  isUnfilled: boolean;
}

/** Bold marks, spaces and emoji may stand on either side of a status. */
const DECORATION = '[ *_\\p{Extended_Pictographic}✓✗\\ufe0f]{0,8}';
const ARROW_BEFORE = new RegExp(`(?:→|-{1,2}>|=>|⇒)${DECORATION}$`, 'u');
const SEPARATOR_BEFORE = new RegExp(
  `(?:^\\[?|[—–:：\\t]| -|(?<=[\\0)）])|(?= \\p{Extended_Pictographic}))${DECORATION}$`,
  'u',
);
const SEPARATOR_AFTER = new RegExp(`^\\]?${DECORATION}(?:$|[—–:：,.;。\\t]\\s*|- |(?=[(（]))`, 'u');
const STEP_LEAD =
  /^\W{0,4}(?:(?:step|task|단계|ステップ|手順|步骤|步驟) ?#?(\d{1,9})|(\d{1,9}) ?단계|(\d{1,9})(?= — |\t))\*{0,2}/i;
const FULL_WIDTH_DIGIT = /[０-９]/g;
const EMPTY_CELL = /^[—–-]?$/;
const NEARBY = 16;

/** Reads a line, or a table row, around the word that is most plainly its status. */
export function readRow<Status>(line: string, findStatuses: (text: string) => Word<Status>[]): Row<Status> | undefined {
  const text = line.startsWith('|')
    ? (readCells(line)
        ?.filter((cell) => !EMPTY_CELL.test(cell))
        .join(' — ') ?? line)
    : line;
  const blanked = blankCode(text);
  const words = findStatuses(blanked);
  const rows = words.flatMap(({ meaning, start, end, exact }, at) => {
    const before = blanked.slice(Math.max(0, start - NEARBY), start);
    const arrow = ARROW_BEFORE.exec(before);
    const opener = arrow ?? SEPARATOR_BEFORE.exec(before);
    const closer = SEPARATOR_AFTER.exec(blanked.slice(end, end + NEARBY));
    if (!opener || (!closer && !exact)) return [];
    const row = {
      subject: text.slice(0, start - opener[0].length).trim(),
      status: meaning,
      remark: text.slice(end + (closer?.[0].length ?? 0)).trim(),
      index: text === line ? start : 0,
      hasArrow: arrow !== null,
      isUnfilled: blanked.slice(end, words[at + 1]?.start ?? end).trim() === '/',
    };
    return [{ row, rank: Number(exact) + Number(row.hasArrow) }];
  });
  return rows.toSorted((a, b) => b.rank - a.rank)[0]?.row;
}

/** The number in a leading `Step 2`, and the text after it. */
export function readStepLead(text: string): { number: number; rest: string } | undefined {
  const match = STEP_LEAD.exec(text.replace(FULL_WIDTH_DIGIT, (digit) => digit.normalize('NFKC')));
  return match ? { number: Number(match[1] ?? match[2] ?? match[3]), rest: text.slice(match[0].length) } : undefined;
}
