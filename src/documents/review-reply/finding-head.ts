import type { Block } from '../../markdown/block.js';
import { maskCode } from '../../markdown/inline.js';
import { stripEmphasis } from '../../markdown/label.js';
import { isNone } from '../parts/read-values.js';
import type { Finding } from './schema.js';
import { findSeverities } from './vocabulary.js';

/** A line that gives a severity, and what else it says. */
export interface FindingHead {
  severity: Finding['severity'];
  rest: string;
}

const NUMBERING = /^[^\p{L}\0]{0,12}(?:(?:finding|issue|problem|f|문제|지적|指摘|問題|问题)[^\p{L}\0]{1,12})?$/iu;
const NUMBER_LEAD = /^(?:(?:finding|issue|problem|f|문제|지적|指摘|問題|问题) ?)?#?\d{1,3}[.):：]? /i;
const SET_OFF_AFTER =
  /^(?: (?:severity|priority|findings?|issues?))?(?:\*\*[\])]?|[\])）】]|\s?(?:$|[:：—–|·(（\0]|- ))/i;
const SET_OFF_BEFORE = /(?:[[(（【]|[—–|] | - )(?:severity: )?\*{0,2}$/i;
const CLOSED = /^\*{0,2}(?:$|[\])）】]| [—–|-] )/;
/** After these, the severity is part of a list of severities or of a sentence about findings. */
const GOES_ON = /^ (?:\/|(?:findings?|issues?|or|and|from|is|was)\b)/;
const PATH_NEXT = /^ [\w./-]{1,200}\.\w{1,8}(?![\w-])/;
const LEADING_MARKS = /^[\s\])）】:：—–|·\p{Extended_Pictographic}\p{Mn}-]{0,12}/u;
const TRAILING_MARKS = /[\s[(（【:：—–|-]{1,8}$/;
const RESOLVED =
  /(?:^|[—–:(→|✅-] ?|\b(?:is|now|been) )(?:resolved|fixed|addressed|해결됨|解決済み|已修复|已解决)\W{0,4}$/i;
const TALLY = /^(?:\d{1,3} ?[건件个個]?(?:$|[,;/·|.] ?)|(?:none|no findings)\b)/i;
const MAX_WORDS_TRIED = 4;

/** Reads `[HIGH] rest`, `1. **High** — rest`, `rest (HIGH)` and the like. */
export function readFindingHead(block: Block): FindingHead | undefined {
  const masked = maskCode(block.text);
  const standsOut = block.kind === 'heading' || block.marker !== '' || block.text.startsWith('**');
  for (const { meaning, start, end, exact } of findSeverities(masked).slice(0, MAX_WORDS_TRIED)) {
    const [before, after] = [masked.slice(0, start), masked.slice(end)];
    const closer = SET_OFF_AFTER.exec(after);
    const leads =
      NUMBERING.test(before) &&
      (closer || (exact && (PATH_NEXT.test(after) || (standsOut && after[0] === ' ' && !GOES_ON.test(after)))));
    const isInside = standsOut && exact && SET_OFF_BEFORE.test(before.slice(-16)) && CLOSED.test(after);
    if (!leads && !isInside) continue;
    const tail = block.text.slice(end + (closer?.[0].match(/^ [a-z]+/i)?.[0].length ?? 0));
    const parts = [leads ? '' : readTitleText(block.text.slice(0, start)), tidy(tail)];
    return { severity: meaning, rest: parts.filter(Boolean).join(' — ') };
  }
  return undefined;
}

/** A finding's title without its number and its bold marks. */
export function readTitleText(text: string): string {
  return tidy(text).replace(NUMBER_LEAD, '').replace(TRAILING_MARKS, '');
}

/** Whether what stands beside a severity says that there is no such finding, or none any more. */
export function reportsNothing(rest: string): boolean {
  return isNone(rest) || TALLY.test(rest) || RESOLVED.test(rest);
}

function tidy(text: string): string {
  const unbold = text.startsWith('**') ? text.slice(2) : text;
  const plain = stripEmphasis(unbold);
  return (plain.endsWith('**') ? plain.slice(0, -2) : plain).replace(LEADING_MARKS, '').trim();
}
