import { maskCode } from '../../markdown/inline.js';
import { isNone } from '../parts/read-values.js';

const TALLY =
  /^(?:\d{1,3} ?[건件个個]?(?:$|[,;/·|] ?|\.$)|none\b(?! of)|nothing (?:found|noted|worth|of note|to (?:report|flag))|no (?:[\w-]+ ){0,2}(?:finding|issue|problem|blocker|concern)s?\b|[—–-]$)/i;
const RESOLVED =
  /(?:^|[—–:：(（→|.] ?|- |\b(?:now|been) )\W{0,3}(?:resolved|fixed|addressed|해결됨|수정됨|解決済み|修正済み|対応済み|已修[复復]|已解[决決])(?:\W{0,3}$|\*{0,2}[.:;,)）]|\*{0,2} (?:in|by|—) )|^\W{0,4}(?:✅|~~)|[—–:] ✅\W{0,3}$/i;
const STILL_OPEN =
  /\b(?:not (?:yet |been |fully )*(?:resolved|fixed|addressed)|un(?:resolved|fixed|addressed)|still|but|remains?|persists|partially|partly)\b|❌|미해결|여전히|未解[決决]|未修[正复復]|未対応|仍/i;
const PAST_HEADING =
  /\b(?:previous|prior|earlier|last round['’]?s?|resolved)\b.{0,20}\b(?:findings?|issues?)\b|\b(?:findings?|issues?) from\b.{0,20}\b(?:round|review)|이전 .{0,10}(?:지적|발견)|前回の指摘|上一?[轮輪].{0,6}(?:问题|問題|发现)/i;
const MAX_HEADING_LENGTH = 70;

/** Whether what stands beside a severity says that there is no such finding. */
export function countsNothing(text: string): boolean {
  return isNone(text) || TALLY.test(text);
}

/** Whether a finding's line says that it was put right. Under a heading about the past, it need not say so. */
export function isResolved(text: string, isPast: boolean): boolean {
  const prose = maskCode(text);
  return (isPast || RESOLVED.test(prose)) && !STILL_OPEN.test(prose);
}

/** Whether a heading is over the findings of an earlier round. */
export function headsPastFindings(heading: string): boolean {
  return heading.length <= MAX_HEADING_LENGTH && PAST_HEADING.test(heading);
}
