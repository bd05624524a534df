import { type ClaimOf, isInRange } from '../../expectations/claim.js';
import { asksForFile, hasRole, isCounter, isQuiet, programOf } from '../../programs/roles.js';
import { countOccurrences, readSearch } from '../../programs/searches.js';
import type { SimpleCommand } from '../../shell/command-line.js';
import { hasOption, unwrap } from '../../shell/invocation.js';
import { type Evidence, linesOf } from '../evidence.js';
import { doubt, fail, type Objection, quote } from '../objection.js';

/** A line of `grep -c` or `wc -l`, with or without a file name. */
const COUNT_LINE = /^(?:(?<bare>\d+)(?: \S+)?|.*:(?<afterName>\d+))$/;
const TOTAL_LINE = /^\d+ total$/;
/** With these, a line of output is not one match. */
const CHANGES_LINES = [
  '-A',
  '-B',
  '-C',
  '--context',
  '--after-context',
  '--before-context',
  '--heading',
  '--json',
  '-L',
];

export function judgeMatches(claim: ClaimOf<'matches'>, evidence: Evidence): Objection[] {
  const { range } = claim;
  const { commands, failures, stdout, stderr } = evidence;
  // In `grep a | grep -v b` only the last search says whether anything was found.
  const searches = commands.filter(
    (command) => command === command.pipeline.findLast((stage) => hasRole(stage, 'search')) && !command.substituted,
  );
  const missed = searches.filter((search) => failures.some(({ command, inverted }) => command === search && !inverted));
  const lines = linesOf(stdout).filter((line) => (claim.lines && searches.length === 0) || !isEchoed(line, commands));
  const count = countMatches(lines, evidence);

  if (searches.length === 0) {
    const countable = commands.some((command) => hasRole(command, 'listing', 'comparison') || isCounter(command));
    const silent = stdout.trim() === '' && stderr.trim() === '' && !commands.some(asksForFile);
    const plainLines = claim.lines && stderr === '' && lines.length === stdout.trimEnd().split('\n').length;
    if (!countable && !silent && !plainLines)
      return doubt('the command is not a search, so its matches cannot be counted');
  } else if (range.max === 0 && missed.length < searches.length && !count) {
    return fail('the search found a match');
  } else if (range.min > 0 && missed.length > 0) {
    return missed.length === searches.length && !count ? fail('no match') : doubt('one of the searches found no match');
  }

  const foundSome = searches.length > 0 && missed.length === 0;
  if (foundSome && range.min <= 1 && range.max === Infinity)
    return (commands.some(isCounter) ? judgeSeveralCounts(claim, lines) : undefined) ?? [];
  if (count === undefined || (foundSome && searches.some(isQuiet) && count === 0))
    return doubt('the output does not show how many matches there are');
  const other = commands.some(isCounter) ? judgeSeveralCounts(claim, lines) : judgeOccurrences(claim, searches, lines);
  if (other) return other;
  if (isInRange(count, range)) return [];
  return fail(count === 0 ? 'no match' : `${count} ${count === 1 ? 'match' : 'matches'}: ${quote(lines.join('\n'))}`);
}

/** The number on each line that a counter printed; `NaN` for any other line. */
export function readCounts(lines: string[]): number[] {
  return lines
    .filter((line, index) => index === 0 || !TOTAL_LINE.test(line))
    .map((line) => COUNT_LINE.exec(line)?.groups)
    .map((groups) => Number(groups?.bare ?? groups?.afterName));
}

export function showsEachMatchOnce({ commands, truncated }: Evidence): boolean {
  const reshaped = commands.some(
    (command) => hasRole(command, 'search') && hasOption(unwrap(command.words).args, ...CHANGES_LINES),
  );
  const trimmed = commands.some((command) => command.before === '|' && ['head', 'tail'].includes(programOf(command)));
  return !truncated && !reshaped && !trimmed;
}

/** With a count for each file, a bound may be meant for each of them or for their sum. */
function judgeSeveralCounts({ range }: ClaimOf<'matches'>, lines: string[]): Objection[] | undefined {
  const counts = readCounts(lines);
  const sumFits = isInRange(
    counts.reduce((sum, count) => sum + count, 0),
    range,
  );
  const eachFits = counts.every((count) => isInRange(count, range));
  const isUnclear = counts.length > 1 && (sumFits ? range.max === Infinity && !eachFits : eachFits);
  return isUnclear
    ? doubt(`it printed several counts (${quote(counts.join(', '))}), and the plan may mean each of them or their sum`)
    : undefined;
}

/** A search prints a line once, however often it matches. "Matches" are lines to most authors, "occurrences" to some. */
function judgeOccurrences(
  claim: ClaimOf<'matches'>,
  searches: SimpleCommand[],
  lines: string[],
): Objection[] | undefined {
  const { range } = claim;
  const [search] = searches;
  if (!search || claim.lines || lines.length === 0 || lines.length > range.max) return undefined;
  const found =
    searches.length === 1 && search.before !== '|' ? countOccurrences(readSearch(search), lines) : undefined;
  const linesFit = isInRange(lines.length, range);
  if (found === undefined) {
    const isOpen = claim.occurrences && !(linesFit && range.max === Infinity);
    return isOpen ? doubt('the output shows lines, and not how often each of them matches') : undefined;
  }
  if (isInRange(found, range) === linesFit) return undefined;
  if (claim.occurrences ? !linesFit : linesFit) return [];
  return doubt(`${found} occurrences on ${lines.length} ${lines.length === 1 ? 'line' : 'lines'}`);
}

function countMatches(lines: string[], evidence: Evidence): number | undefined {
  if (lines.length === 0) return 0;
  if (!showsEachMatchOnce(evidence)) return undefined;
  if (!evidence.commands.some(isCounter)) return lines.length;
  const total = readCounts(lines).reduce((sum, count) => sum + count, 0);
  return Number.isNaN(total) ? undefined : total;
}

/** The `none` of `grep x file || echo none` is not a match. */
function isEchoed(line: string, commands: SimpleCommand[]): boolean {
  return commands.some(({ words, after }) => words[0] === 'echo' && after !== '|' && words.slice(1).join(' ') === line);
}
