import { claimsFailure, type TextClaim } from '../../expectations/claim.js';
import { withoutQuotedSource } from '../errors/quoted-source.js';
import { isErrorName, reportsError } from '../errors/reported-errors.js';
import { type Evidence, linesOf, textOf } from '../evidence.js';
import { doubt, fail, type Objection, quote, TOO_LONG } from '../objection.js';
import { findWhole } from '../whole-words.js';
import { judgeCounts } from './counts.js';
import { judgeRewordedError } from './error.js';
import { judgeLongerLine, judgeRespelling } from './near-misses.js';
import type { PatternTester } from './output.js';

type TextPlace = {
  holds: (printed: string, wanted: string) => boolean;
  /** A part of the output can refute it, but not confirm it. */
  needsAll: boolean;
  miss?: string;
};

const TEXT_PLACES: Record<TextClaim['where'], TextPlace> = {
  line: { holds: (printed, wanted) => `\n${printed}\n`.includes(`\n${wanted}\n`), needsAll: false },
  all: { holds: (printed, wanted) => printed === wanted, needsAll: true },
  within: { holds: (printed, wanted) => printed.includes(wanted), needsAll: false, miss: 'does not contain' },
  nowhere: { holds: (printed, wanted) => !printed.includes(wanted), needsAll: true, miss: 'contains' },
  start: { holds: (printed, wanted) => printed.startsWith(wanted), needsAll: false, miss: 'does not start with' },
  end: { holds: (printed, wanted) => printed.endsWith(wanted), needsAll: false, miss: 'does not end with' },
  'last-line': {
    holds: (printed, wanted) => `\n${printed}`.endsWith(`\n${wanted}`),
    needsAll: false,
    miss: 'does not end with the line',
  },
  'every-line': {
    holds: (printed, wanted) => printed.split('\n').every((line) => line.startsWith(wanted)),
    needsAll: true,
    miss: 'has a line that does not start with',
  },
};

const ENDS_IN_DENIAL = /(?:\bnot|\bnever|n't) $/i;
const DENIAL_LENGTH = 8;
/** Where the author may have left something out: `Installed ... 1.0`, `took <n> ms`. */
const GAP = / ?(?:\.{3}|…) ?|<[a-z][\w -]*>|(?<!\S)N(?= [a-z])/;
/** `Loading...` and `<div>` may also be the very text. An ellipsis that stands alone is not. */
const UNCLEAR_GAP = /\S(?:\.{3}|…)|(?:\.{3}|…)\S|<[a-z]|(?<!\S)N [a-z]/;
const COUNT = /\b\d+\b/;
const ANY_IN_LINE = '.*';
const ANY_LINES = '[^]*';
const PATTERN_SYNTAX = /[\\^$.*+?()[\]{}|]/g;

export function judgeText(claim: TextClaim, evidence: Evidence, test: PatternTester): Objection[] {
  const counted = judgeCounts(claim, evidence);
  if (counted) return counted;
  const { where, text, stream } = claim;
  const [printed, wanted] = [trimLines(textOf(evidence, stream)), trimLines(text)];
  const { holds, needsAll, miss } = TEXT_PLACES[where];
  // Notices on stderr do not change how the output ends.
  const onStdout = stream === 'either' && where === 'end' && holds(trimLines(evidence.stdout), wanted);
  const held = onStdout || holds(printed, wanted);
  if (evidence.truncated && held === needsAll) return doubt(TOO_LONG);
  if (held) return where === 'within' ? findMereMention(claim, printed, evidence) : [];
  if (!needsAll && fitsWithGaps(claim, printed, ANY_IN_LINE, test))
    return UNCLEAR_GAP.test(text) ? doubt(`the output fits ${quote(text)} only if its dots stand for other text`) : [];
  if (!needsAll && fitsWithGaps(claim, printed, ANY_LINES, test))
    return doubt(`the output fits ${quote(text)} only across several lines`);
  if (!needsAll && holds(trimLines(evidence.banners), wanted))
    return doubt(`${quote(text)} is only in the package manager's banner`);
  const respelt = judgeRespelling(claim, printed);
  if (respelt) return respelt;
  const isCause = claim.isError || (claim.bare && where === 'within');
  const closeCall = isCause ? judgeRewordedError(claim, evidence) : judgeLongerLine(claim, printed, evidence);
  if (closeCall) return closeCall;
  const isPhrase = where === 'line' && wanted.includes(' ');
  if ((claim.bare || isPhrase) && findWhole(printed, wanted, 'number').length > 0)
    return doubt(`${quote(text)} is only part of a line`);
  // Plans quote the `ok` or `PASS` of a test runner, which says it in its own way.
  const inSummary =
    where === 'line' &&
    evidence.summaries.length > 0 &&
    (printed.includes(wanted) || wanted === 'PASS' || isSketch(text));
  if (inSummary) return doubt(`the test runner printed no line that is just ${quote(text)}`);
  const sorted = (lines: string) => lines.split('\n').sort().join('\n');
  if (where === 'all' && sorted(printed) === sorted(wanted)) return doubt('the lines are in another order');
  if (printed === '') return fail('no output');
  return fail(miss ? `the output ${miss} ${quote(text)}` : `printed ${quote(printed)}, not ${quote(text)}`);
}

/** `test_a.py ... passed` sketches a test run. With a count in it, it says what the run must print. */
function isSketch(text: string): boolean {
  return GAP.test(text) && !COUNT.test(text);
}

function trimLines(text: string): string {
  return linesOf(text.normalize()).join('\n');
}

function fitsWithGaps({ where, text }: TextClaim, printed: string, gap: string, test: PatternTester): boolean {
  const pieces = text.split(GAP);
  if (pieces.length === 1 || pieces.join('') === '') return false;
  const source = pieces.map((piece) => piece.replace(PATTERN_SYNTAX, '\\$&')).join(gap);
  const anchored = { line: `^${source}$`, start: `(?<![^])${source}`, end: `${source}(?![^])` };
  return (
    test(
      new RegExp(where === 'line' || where === 'start' || where === 'end' ? anchored[where] : source, 'm'),
      printed,
    ) === true
  );
}

/** The output contains the text, but perhaps not as what it was meant to show. */
function findMereMention(
  { text, stream, isError, asSubstring }: TextClaim,
  printed: string,
  evidence: Evidence,
): Objection[] {
  const wanted = trimLines(text);
  const places = findWhole(printed, wanted, asSubstring ? 'number' : 'word');
  if (places.length === 0) return doubt(`${quote(text)} is only part of a longer word or number`);
  if (!asSubstring && places.every((at) => ENDS_IN_DENIAL.test(printed.slice(Math.max(0, at - DENIAL_LENGTH), at))))
    return doubt(`the output says the opposite of ${quote(text)}`);
  const isQuoted =
    evidence.claims.some(claimsFailure) &&
    !trimLines(withoutQuotedSource(textOf(evidence, stream)).join('\n')).includes(wanted);
  if (isQuoted) return doubt(`${quote(text)} is only in source code that the output quotes`);
  return (isError || isErrorName(text)) && !reportsError(wanted, evidence)
    ? doubt(`the output mentions ${quote(text)}, but does not report it as an error`)
    : [];
}
