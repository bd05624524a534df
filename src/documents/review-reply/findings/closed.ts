import { blankCode } from '../../markdown/inline.js';
import { isNone } from '../../parts/read-values.js';
import { cue } from '../vocabulary.js';

const TALLY = /^(?:\d{1,3} ?[건件个個]?(?:$|[,;/·|] ?|\.$)|none\b(?! of)|[—–-]$)/i;
const MARKED_RESOLVED = /^\W{0,4}(?:✅|~~)|[—–:] ✅\W{0,3}$/;
/** "Fixed" says that a finding is resolved when it is set off, and not in "the width is fixed". */
const SET_OFF_BEFORE = /(?:^|[—–:：(（→|.] ?|- |\b(?:now|been) )\W{0,3}$/i;
const SET_OFF_AFTER = /^(?:\W{0,3}$|\*{0,2}[.:;,)）]|\*{0,2} (?:in|by|—) )/;
const NEARBY = 12;
const MAX_HEADING_LENGTH = 70;

/** Whether what stands beside a severity says that there is no such finding. */
export function countsNothing(text: string): boolean {
  return isNone(text) || TALLY.test(text) || cue('noFinding').opening(text) !== undefined;
}

/** Whether a finding's line says that it was put right. Under a heading about the past, it need not say so. */
export function isResolved(text: string, isPast: boolean): boolean {
  const prose = blankCode(text);
  if (cue('stillOpen').has(prose) || prose.includes('❌')) return false;
  return isPast || MARKED_RESOLVED.test(prose) || saysResolved(prose);
}

/** Whether a heading is over the findings of an earlier round. */
export function headsPastFindings(heading: string): boolean {
  return heading.length <= MAX_HEADING_LENGTH && cue('pastFindings').has(heading);
}

function saysResolved(prose: string): boolean {
  return cue('resolved')
    .find(prose)
    .some(({ start, end }) => {
      const [before, after] = [prose.slice(Math.max(0, start - NEARBY), start), prose.slice(end, end + NEARBY)];
      return SET_OFF_BEFORE.test(before) && SET_OFF_AFTER.test(after);
    });
}
