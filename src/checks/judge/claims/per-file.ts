import { type ClaimOf, isInRange } from '../../expectations/claim.js';
import { hasRole, isCounter, isQuiet } from '../../programs/roles.js';
import { readSearch } from '../../programs/searches.js';
import type { SimpleCommand } from '../../shell/command-line.js';
import { operandsOf, unwrap } from '../../shell/invocation.js';
import { type Evidence, linesOf } from '../evidence.js';
import { doubt, fail, type Objection, quote, TOO_LONG } from '../objection.js';
import { judgeMatches, readCounts, showsEachMatchOnce } from './matches.js';

type Tally = { of: string; count: number };

const PLAIN_FILE = /^[^*?{$~]*\.\w+$/;

/** "One match each", "every file is under 300 lines". */
export function judgeEach({ range }: ClaimOf<'matches'>, evidence: Evidence): Objection[] {
  if (evidence.truncated) return doubt(TOO_LONG);
  const tallies = tally(evidence);
  if (!tallies || tallies.length < 2) return doubt('the output does not show a count for each');
  const miss = tallies.find(({ count }) => !isInRange(count, range));
  return miss ? fail(`${miss.count} for ${quote(miss.of)}`) : [];
}

/** "Two matches in `a.ts`" says nothing of other files, so what they hold is for a reader. */
export function judgeMatchesIn(claim: ClaimOf<'matches'>, evidence: Evidence): Objection[] {
  const { place = '', range } = claim;
  const isThere = (path: string) => `/${path}/`.includes(`/${place.replace(/\/$/, '')}/`);
  const searched = evidence.commands
    .filter((command) => hasRole(command, 'search'))
    .map((search) => readSearch(search).paths);
  const [paths = []] = searched;
  if (searched.length === 1 && paths.length > 0 && paths.every(isThere)) return judgeMatches(claim, evidence);
  const lines = linesOf(evidence.stdout);
  const isCovered = range.min > 0 || paths.some((path) => path === '.' || isThere(path));
  const allAreThere = isCovered && lines.every((line) => isThere(line.split(':')[0] ?? ''));
  return allAreThere ? judgeMatches(claim, evidence) : doubt(`the reviewer must count the matches in ${quote(place)}`);
}

function tally(evidence: Evidence): Tally[] | undefined {
  const lines = linesOf(evidence.stdout);
  const sources = evidence.commands.filter(
    (command) => command.after !== '|' && (isCounter(command) || hasRole(command, 'search')),
  );
  const [source] = sources;
  if (!source || sources.some(isQuiet)) return undefined;
  if (sources.length === 1)
    return isCounter(source) ? tallyCounts(source, lines) : tallyMatches(source, lines, evidence);
  const counts = readCounts(lines);
  const isOneEach = sources.every(isCounter) && counts.length === sources.length && !counts.some(Number.isNaN);
  return isOneEach ? sources.map(({ text }, index) => ({ of: text, count: counts[index] ?? 0 })) : undefined;
}

function tallyCounts(counter: SimpleCommand, lines: string[]): Tally[] | undefined {
  const isSearch = hasRole(counter, 'search');
  const paths = isSearch ? readSearch(counter).paths : operandsOf(unwrap(counter.words).args);
  if (paths.length === 0 || !paths.every((path) => PLAIN_FILE.test(path))) {
    // `rg -c` and `git grep -c` leave out a file without a match.
    const counts = readCounts(lines);
    const listsAll = ['grep', 'wc'].includes(unwrap(counter.words).program) && !counts.some(Number.isNaN);
    return listsAll ? counts.map((count, index) => ({ of: lines[index] ?? '', count })) : undefined;
  }
  const lineOf = (path: string) => lines.find((line) => line.startsWith(`${path}:`) || line.endsWith(` ${path}`));
  // A file that is left out has no match only if the counter names files at all.
  const isComplete = isSearch ? paths.some(lineOf) || lines.length === 0 : paths.every(lineOf);
  const tallies = paths.map((path) => ({ of: path, count: readCounts([lineOf(path) ?? '0'])[0] ?? Number.NaN }));
  return isComplete && !tallies.some(({ count }) => Number.isNaN(count)) ? tallies : undefined;
}

/** "Each" is each file or each alternative of the pattern, so there must be several of only one of them. */
function tallyMatches(command: SimpleCommand, lines: string[], evidence: Evidence): Tally[] | undefined {
  const { texts, hasAlternatives, paths } = readSearch(command);
  if (!showsEachMatchOnce(evidence) || command.before === '|') return undefined;
  const count = (of: string, has: (line: string) => boolean) => ({ of, count: lines.filter(has).length });
  if (hasAlternatives) {
    const isOneFile = paths.length === 1 && paths.every((path) => PLAIN_FILE.test(path));
    const isAccounted = lines.every((line) => texts?.some((text) => line.includes(text)));
    return isOneFile && isAccounted ? texts?.map((text) => count(text, (line) => line.includes(text))) : undefined;
  }
  const namesFiles = lines.every((line) => paths.some((path) => line.startsWith(`${path}:`)));
  if (!namesFiles || !paths.every((path) => PLAIN_FILE.test(path))) return undefined;
  return paths.map((path) => count(path, (line) => line.startsWith(`${path}:`)));
}
