import type { Block } from '../../markdown/block.js';
import { blankCode } from '../../markdown/inline.js';
import { readTitle, stripEmphasis } from '../../markdown/label.js';
import type { Word } from '../../parts/words.js';
import type { Severity } from '../schema.js';
import { findingFieldOf, findSeverities, listWords } from '../vocabulary.js';

/** A line that gives a severity, and what else it says. */
export interface FindingHead {
  severity: Severity;
  rest: string;
  /** The word may be about something else, as in `Risk of regression (low)`. */
  isDoubtful: boolean;
}

const NAME = `(?:${listWords(({ cues }) => cues.finding).join('|')}|[a-z]{1,2}(?=-?\\d))`;
const NUMBERING = new RegExp(`^[^\\p{L}\\0]{0,12}(?:${NAME}[^\\p{L}\\0]{1,12})?$`, 'iu');
const NUMBER_LEAD = new RegExp(`^(?:${NAME} ?)?[#-]?\\d{1,3}(?:[.):：]? |[:：]|$)`, 'i');
const NOUN = /^(?:[ -](?:severity|priority))?(?: (?:findings?|issues?))?(?:[ -]#?\d{1,2}(?=[:：.*]| [—–-] ))?/i;
const SET_OFF_AFTER = /^(?:\*\*|\s?(?:$|[\])）】:：—–|·(（\0]|- )|, (?:optional|non-blocking)\b)/i;
const SET_OFF_BEFORE = /(?:[[(（【]|[—–|·] | - )\W{0,3}\*{0,2}$/;
const LABEL_BEFORE = /[(（[*_]{0,3}(\p{L}{2,12})\*{0,2}[:：][ *]{0,3}$/u;
const CLOSED = /^\*{0,2}(?:$|[\])）】]| [—–|·-] )/;
/** After these, the severity is part of a list of severities or of a sentence about findings. */
const GOES_ON = /^\*{0,2} (?:\/|(?:findings?|issues?|or|and|from|is|was)\b)/;
const PATH_NEXT = /^ [\w./-]{1,200}\.\w{1,8}(?![\w-])/;
const SECOND_SEVERITY = /^ ?(?:[/&]|and) ?$/;
const OTHERWISE_MARKED = /(?:`|__)(\[?[A-Z]{3,7}\]?)(?:`|__)/;
const COUNT = /^[(（]\d{1,2}[)）]$/;
const LEADING_MARKS = /^(?:[\s\])）】:：,—–|·\p{Extended_Pictographic}\p{Mn}-]|\*(?=\W|$)){0,12}/u;
const TRAILING_MARKS = /[\s[(（【:：—–|·-]{1,8}$/;
const MAX_WORDS_TRIED = 4;
const NEARBY = 20;

/** Reads `[HIGH] rest`, `1. **High** — rest`, `rest (HIGH)` and the like. */
export function readFindingHead(block: Block): FindingHead | undefined {
  const text = block.text.replace(OTHERWISE_MARKED, (span, word: string, at: number) =>
    at < NEARBY && findSeverities(word)[0]?.exact ? `**${word}**` : span,
  );
  const blanked = blankCode(text);
  const found = findSeverities(blanked).slice(0, MAX_WORDS_TRIED);
  const [first] = found;
  if (!first) return undefined;
  if (headsTwoSeverities(block, found)) return { severity: first.meaning, rest: '', isDoubtful: false };
  const standsOut = block.kind === 'heading' || block.marker !== '' || text.startsWith('**');
  for (const { meaning, start, end, exact } of found) {
    const before = blanked.slice(0, start);
    const tail = end + (NOUN.exec(blanked.slice(end))?.[0].length ?? 0);
    const [after, afterNoun] = [blanked.slice(end), blanked.slice(tail)];
    const isSetOff = SET_OFF_AFTER.test(afterNoun) && !GOES_ON.test(afterNoun);
    const isMarked = exact && (PATH_NEXT.test(after) || (standsOut && after[0] === ' ' && !GOES_ON.test(after)));
    if (NUMBERING.test(before) && (isSetOff || isMarked))
      return { severity: meaning, rest: tidy(text.slice(isSetOff ? tail : end)).replace(COUNT, ''), isDoubtful: false };
    const label = LABEL_BEFORE.exec(before.slice(-NEARBY));
    const isLabelled = label !== null && findingFieldOf(label[1] ?? '') === 'severity';
    if (!isLabelled && !(SET_OFF_BEFORE.test(before.slice(-NEARBY)) && CLOSED.test(afterNoun))) continue;
    const parts = [readTitleText(text.slice(0, start - (isLabelled ? label[0].length : 0))), tidy(text.slice(tail))];
    const isDoubtful = !isLabelled && !(exact && standsOut);
    return { severity: meaning, rest: parts.filter(Boolean).join(' — '), isDoubtful };
  }
  return undefined;
}

/** A finding's title without its number and its bold marks. */
export function readTitleText(text: string): string {
  return tidy(text).replace(TRAILING_MARKS, '').replace(NUMBER_LEAD, '');
}

/** Whether this is a heading such as `Medium / Low`. */
function headsTwoSeverities(block: Block, [first, second, third]: Word<Severity>[]): boolean {
  if (!first || !second || third || (readTitle(block)?.style ?? 'bare') === 'bare') return false;
  const { text } = block;
  const around = tidy(text.slice(0, first.start)) + tidy(text.slice(second.end).replace(NOUN, ''));
  return around === '' && SECOND_SEVERITY.test(text.slice(first.end, second.start).replace(NOUN, ''));
}

function tidy(text: string): string {
  const unbold = text.startsWith('**') ? text.slice(2) : text;
  const plain = stripEmphasis(unbold);
  return (plain.endsWith('**') ? plain.slice(0, -2) : plain).replace(LEADING_MARKS, '').trim();
}
