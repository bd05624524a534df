import { type ClaimOf, claimsFailure, claimsSuccess } from '../../expectations/claim.js';
import { asksForFile, hasRole, isQuiet } from '../../programs/roles.js';
import type { SimpleCommand } from '../../shell/command-line.js';
import { unwrap } from '../../shell/invocation.js';
import { withoutQuotedSource } from '../errors/quoted-source.js';
import { type Evidence, linesOf, textOf } from '../evidence.js';
import { doubt, fail, type Objection, quote, TOO_LONG } from '../objection.js';

/** Runs a plan's regular expression in bounded time; `undefined` when that was not enough. */
export type PatternTester = (pattern: RegExp, text: string) => boolean | undefined;

const DIAGNOSTIC = {
  error:
    /error(?:\[\w+\]| [A-Z]+\d+)?:|^(?:error|Traceback)\b|\d:\d+ +error\b|(?<![\d.])[1-9]\d* (?:error|problem|issue)s?\b|\[error\]|\bERR!|^\S+:\d+:\d+: [A-Z]+\d{3}\b/i,
  warning:
    /warning(?:\[\w+\]| [A-Z]+\d+)?:|^(?:npm )?warn(?:ing)?\b|\d:\d+ +warning\b|(?<![\d.])[1-9]\d* warnings?\b|\[warn(?:ing)?\]/i,
};
const MENTIONS_WARNING = /(?<![\w-])warn(?:ings?)?\b|⚠|^(?:\(!\)|w:) /i;
/** A count of none, the name of a test that passed, or the command line that npm echoes. */
const NO_DIAGNOSTIC = /^(?:[✓✔>$]|ok \d|# Subtest:|(?:errors?|warnings?): 0$)/i;
const NONE_COUNTED = /\b(?:0|no|zero|without) (?:\w+ (?:or |and )?)?warnings?\b/gi;
const REPORTS_FAILURE = /^(?:\[?FAIL(?:ED|URE)?\b(?![:=] ?0\b)|not ok\b(?!.*# TODO)|NOT OK\b|❌|Assertion failed\b)/;
const COUNTS_FAILURES = /, [1-9]\d* fail(?:ed|ures?)(?:,|$)|\bFail(?:ed|ures): +[1-9]/;
const FALSE = /^[Ff]alse$/;
const ONE_PATH = /^\S+\.\w+$/;
const HIDES_UNTRACKED = /^(?:-\w*uno|--untracked-files=no)$/;
const WHOLE_STATUS = /^git status(?: (?:-[sb]+|--short|--branch|--porcelain))*$/;
const CLEAN_TREE = /^nothing to commit, working (?:tree|directory) clean$/m;

/** A script may report a failure and still exit with 0. A test runner's summary says more than any such line. */
export function judgeSuccess(evidence: Evidence): Objection[] {
  if (evidence.summaries.length > 0 || evidence.commands.every((command) => hasRole(command, 'search', 'filter')))
    return [];
  const report =
    linesOf(textOf(evidence, 'either')).find((line) => REPORTS_FAILURE.test(line) || COUNTS_FAILURES.test(line)) ??
    findPrintedNo(evidence);
  return report ? doubt(`exit ${evidence.exitCode}, but it printed ${quote(report)}`) : [];
}

/** `print(a == b)` and `gofmt -l` answer in their output, and exit with 0 either way. */
function findPrintedNo({ stdout, commands, outputMatters }: Evidence): string | undefined {
  if (outputMatters) return undefined;
  const lines = linesOf(stdout);
  const listsUnformatted = commands.some((command) => hasRole(command, 'lenient'));
  return lines.find((line) => FALSE.test(line) || (listsUnformatted && ONE_PATH.test(line)));
}

export function judgePattern(
  { pattern, absent }: ClaimOf<'pattern'>,
  evidence: Evidence,
  test: PatternTester,
): Objection[] {
  const streams = [evidence.stdout, evidence.stderr].map((text) => text.trimEnd()).filter(Boolean);
  const results = (streams.length > 0 ? streams : ['']).map((text) => test(pattern, text));
  const shown = quote(`/${pattern.source}/`);
  if (results.includes(true)) {
    if (absent) return fail(`the output matches ${shown}`);
    const isQuoted =
      evidence.claims.some(claimsFailure) &&
      !streams.some((text) => test(pattern, withoutQuotedSource(text).join('\n')));
    return isQuoted && streams.length > 0 ? doubt(`${shown} matches only source code that the output quotes`) : [];
  }
  if (results.includes(undefined)) return doubt('the pattern takes too long on this output');
  if (evidence.truncated) return doubt(TOO_LONG);
  if (absent) return [];
  return evidence.banners && test(pattern, evidence.banners)
    ? doubt(`${shown} matches only the package manager's banner`)
    : fail(`the output does not match ${shown}`);
}

export function judgeExists(
  { path }: ClaimOf<'exists'>,
  { commands }: Evidence,
  exists: (path: string) => boolean | undefined,
): Objection[] {
  const [question] = commands.length === 1 ? commands.filter(asksForFile) : [];
  // Its exit code is the answer.
  if (question && (path === undefined || question.words.includes(path))) return [];
  if (path === undefined) return doubt('the reviewer must judge whether it exists');
  if (commands.some(({ words }) => words[0] === 'cd' || words[0] === 'pushd'))
    return doubt(`the command changes folder, so it is not clear where ${quote(path)} is`);
  const isThere = exists(path);
  if (isThere === undefined) return doubt(`the result alone does not show that ${quote(path)} exists`);
  return isThere ? [] : fail(`${quote(path)} does not exist`);
}

export function judgeNoOutput({ stream }: ClaimOf<'no-output'>, evidence: Evidence): Objection[] {
  const output = textOf(evidence, stream).trim();
  if (output !== '') return fail(`printed ${quote(output)}`);
  // Of a search, "no output" mostly means "no match".
  const last = evidence.commands.at(-1);
  const isQuietSearch = last && hasRole(last, 'search') && isQuiet(last) && !last.negated && !last.substituted;
  const matched =
    isQuietSearch && evidence.exitCode === 0 && !evidence.failures.some(({ command }) => command === last);
  return matched && !evidence.claims.some(claimsSuccess) ? doubt('the search printed nothing, but found a match') : [];
}

export function judgeNoDiagnostics(level: 'error' | 'warning', evidence: Evidence): Objection[] {
  const lines = linesOf(textOf(evidence, 'either')).filter((line) => !NO_DIAGNOSTIC.test(line));
  const diagnostic =
    lines.find((line) => DIAGNOSTIC[level].test(line)) ?? (level === 'error' ? findPrintedNo(evidence) : undefined);
  // A command that succeeds may log errors that it handled. A warning is a warning whatever the exit code.
  if (diagnostic) return (level === 'warning' ? fail : doubt)(`printed ${quote(diagnostic)}`);
  const mention = level === 'warning' && lines.find((line) => MENTIONS_WARNING.test(line.replace(NONE_COUNTED, '')));
  if (mention) return doubt(`printed ${quote(mention)}, which may be a warning`);
  return evidence.truncated ? doubt(TOO_LONG) : [];
}

export function judgeNoChanges({ path, inTree }: ClaimOf<'no-changes'>, { commands, stdout }: Evidence): Objection[] {
  const source = commands.at(-1)?.pipeline[0];
  if (!hasRole(source, 'comparison', 'listing') || source?.writes.length)
    return doubt('the command does not show whether anything changed');
  const changes = linesOf(stdout).filter((line) => !line.startsWith('## '));
  if (path !== undefined) return judgeUnchanged(path, changes, commands);
  if (changes.length > 0 && !CLEAN_TREE.test(stdout)) return fail(`there are changes: ${quote(changes.join('\n'))}`);
  return inTree && !commands.some(showsEveryChange)
    ? doubt('only `git status` shows staged, unstaged and untracked changes together')
    : [];
}

function showsEveryChange({ words }: SimpleCommand): boolean {
  const { program, args } = unwrap(words);
  return program === 'git' && args[0] === 'status' && !args.some((arg) => HIDES_UNTRACKED.test(arg));
}

/** Only a `git status` of the whole repository names every change, and a new folder stands for all that it holds. */
function judgeUnchanged(path: string, lines: string[], commands: SimpleCommand[]): Objection[] {
  const [status, ...others] = commands;
  if (!status || others.length > 0 || !WHOLE_STATUS.test(status.text))
    return doubt(`the command may not show a change to ${quote(path)}`);
  const listed = lines.flatMap((line) => line.split(' ')).map((word) => word.replaceAll('"', ''));
  const change = listed.find((word) => word.startsWith(path) || (word.endsWith('/') && path.startsWith(word)));
  if (change === undefined) return [];
  return (change === path || path.endsWith('/') ? fail : doubt)(`git lists ${quote(change)} as changed`);
}
