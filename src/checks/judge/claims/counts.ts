import { type ClaimOf, isInRange, type TextClaim } from '../../expectations/claim.js';
import { isCounter, isQuiet } from '../../programs/roles.js';
import { type Evidence, linesOf, textOf } from '../evidence.js';
import { doubt, fail, type Objection, quote } from '../objection.js';
import { readCounts } from './matches.js';

const WHOLE_NUMBER = /^\d+$/;
/** As Vitest, Jest and Bun count them. */
const TEST_FILES = /^Test (?:Files|Suites:) +(\d+) passed|^Ran \d+ tests? across (\d+) files?/;

/**
 * One number, expected of a counter that prints one for each file, and in the case of `rg -c` none for 0.
 * `undefined` when the number is to be judged as any other text.
 */
export function judgeCounts({ text, where, bare }: TextClaim, evidence: Evidence): Objection[] | undefined {
  const { commands, claims, stdout, stderr, truncated, decisive } = evidence;
  const isOnlyText = claims.filter(({ kind }) => kind === 'text').length === 1;
  if (where !== 'line' || !WHOLE_NUMBER.test(text) || !isOnlyText || !commands.some(isCounter)) return undefined;
  const [counts, wanted] = [readCounts(linesOf(stdout)), Number(text)];
  if (truncated || counts.some(Number.isNaN)) return undefined;
  if (counts.length === 0) {
    const counter = decisive?.command;
    return bare && wanted === 0 && counter && isCounter(counter) && !isQuiet(counter) && !stderr ? [] : undefined;
  }
  if (counts.every((count) => count === wanted)) return bare ? [] : undefined;
  if (bare && wanted === 0) return fail(`it counted ${quote(counts.join(', '))}, not 0`);
  const isTotal = bare && counts.reduce((sum, count) => sum + count) === wanted;
  return isTotal || counts.includes(wanted)
    ? doubt(`it printed several counts (${quote(counts.join(', '))}), and not all are ${text}`)
    : undefined;
}

export function judgeNumber({ range }: ClaimOf<'number'>, { stdout }: Evidence): Objection[] {
  return isInRange(Number(stdout), range) ? [] : fail(`printed ${quote(stdout)}`);
}

export function judgeTestFiles({ range }: ClaimOf<'test-files'>, evidence: Evidence): Objection[] {
  const counts = linesOf(textOf(evidence, 'either')).flatMap(
    (line) => TEST_FILES.exec(line)?.slice(1).find(Boolean) ?? [],
  );
  const isConfirmed = counts.length === 1 && isInRange(Number(counts[0]), range);
  return isConfirmed ? [] : doubt(`the output does not show that ${range.min} test files passed`);
}
