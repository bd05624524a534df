import type { Outcome } from '../../process/outcome.js';
import { hasRole, isCounter, isProbe, isQuiet, programOf } from '../../programs/roles.js';
import type { SimpleCommand } from '../../shell/command-line.js';
import { hasOption, unwrap } from '../../shell/invocation.js';
import type { Failure } from '../failures.js';

/** Without a trace: the commands whose status follows from the exit code and the output, and those of them that failed. */
type Inference = { known: SimpleCommand[]; failures: Failure[] };

const HIDES_ERRORS = /2>|&>|\|&/;
/** They print something exactly when their input has something. */
const KEEPS_LINES = ['head', 'tail', 'cat', 'tee', 'sort', 'uniq'];
const NOTHING_KNOWN: Inference = { known: [], failures: [] };

/**
 * It knows one pipeline, after `cd` and its kin and before an `echo` that announces the result. Standard tools that print
 * no error have met none, so their status is 0 or a search's "no match".
 */
export function inferStatuses(text: string, commands: SimpleCommand[], outcome: Outcome): Inference {
  const errorsShow = !HIDES_ERRORS.test(text);
  const cdComplains = !commands.some((command) => command.words[0] === 'exec');
  const entered = cdComplains && !outcome.stderr.includes('cd: ') ? commands.filter(isPlainCd) : [];
  const acting = commands.filter((command) => !entered.includes(command) && !isSetting(command));
  const stages = acting.filter(({ pipeline }) => pipeline === acting[0]?.pipeline);
  const last = stages.at(-1);
  const isPlain = commands.every(isAtTopLevel) && stages.length === last?.pipeline.length;
  if (!last || !isPlain) return { ...NOTHING_KNOWN, known: entered };

  const isClean = errorsShow && outcome.stderr === '';
  const announcements = commands.slice(commands.indexOf(last) + 1);
  const status = statusOfPipeline(last, announcements, outcome, isClean);
  const ofLast = status === undefined ? NOTHING_KNOWN : inferLast(last, status, isClean);
  const ofEarlier = isClean && announcements.length === 0 ? inferEarlier(stages, outcome) : NOTHING_KNOWN;
  return {
    known: [...entered, ...ofEarlier.known, ...ofLast.known],
    failures: [...ofEarlier.failures, ...ofLast.failures],
  };
}

function isPlainCd(command: SimpleCommand): boolean {
  return (
    programOf(command) === 'cd' &&
    !HIDES_ERRORS.test(command.text) &&
    isAtTopLevel(command) &&
    ['&&', ';'].includes(command.after)
  );
}

function isSetting({ words }: SimpleCommand): boolean {
  return words.length === 0 || words[0] === 'export' || words[0] === 'set';
}

function isAtTopLevel({ within, conditionals, background, inOtherShell }: SimpleCommand): boolean {
  return within.length === 0 && conditionals.length === 0 && !background && !inOtherShell;
}

/** After `&& echo yes` the exit code still tells, and after `|| echo no` the last line does. */
function statusOfPipeline(
  last: SimpleCommand,
  announcements: SimpleCommand[],
  { exitCode, stdout }: Outcome,
  isClean: boolean,
): number | undefined {
  if (announcements.some(({ words }) => words[0] !== 'echo')) return undefined;
  if (announcements.every(({ before }) => before === '&&')) return exitCode ?? undefined;
  const fallback = announcements.at(-1);
  const isOneChoice = announcements.every((echo) => echo.before === (echo === fallback ? '||' : '&&'));
  const said = fallback?.words.slice(1).join(' ') ?? '';
  const isLiteral = /^[^-$`*\\][^$`*\\]*$/.test(said) && fallback?.writes.length === 0;
  if (!isOneChoice || !isLiteral || !isClean || !isAnswering(last)) return undefined;
  return stdout.trimEnd().split('\n').at(-1) === said ? 1 : 0;
}

function inferLast(command: SimpleCommand, status: number, isClean: boolean): Inference {
  const failed = (code: number, inverted: boolean) => ({
    known: [command],
    failures: [{ command, status: code, inverted }],
  });
  if (status !== 0) return failed(status, command.negated);
  if (!command.negated) return { known: [command], failures: [] };
  return isClean && isAnswering(command) ? failed(1, false) : NOTHING_KNOWN;
}

/** What a pipeline prints tells whether its last search found anything, if the stages after it only trim or count. */
function inferEarlier(stages: SimpleCommand[], { stdout }: Outcome): Inference {
  const earlier = stages.slice(0, -1);
  const search = stages.findLast((stage) => hasRole(stage, 'search'));
  const known = earlier.filter((stage) => stage !== search && isStandard(stage));
  if (!search || !earlier.includes(search)) return { known, failures: [] };

  const readers = stages.slice(stages.indexOf(search) + 1);
  const showsMatches = readers.every(
    (reader) => reader.writes.length === 0 && (KEEPS_LINES.includes(programOf(reader)) || isCounter(reader)),
  );
  if (!showsMatches || !isAnswering(search) || isQuiet(search) || isCounter(search)) return { known, failures: [] };
  const foundNothing = stdout.trim() === (readers.some(isCounter) ? '0' : '');
  return { known: [...known, search], failures: foundNothing ? [{ command: search, status: 1, inverted: false }] : [] };
}

/** A search before the last one only feeds it. A plain `git diff` succeeds whatever it finds. */
function isStandard(command: SimpleCommand): boolean {
  if (hasRole(command, 'search')) return isAnswering(command) && !isQuiet(command);
  const { program, args } = unwrap(command.words);
  const isPlainDiff = program === 'git' && args[0] === 'diff' && !hasOption(args, '--exit-code', '--quiet', '--check');
  return isPlainDiff || hasRole(command, 'listing', 'filter') || KEEPS_LINES.includes(program);
}

/** `grep -s` keeps its errors to itself. */
function isAnswering(command: SimpleCommand): boolean {
  const isMuted = hasRole(command, 'search') && hasOption(unwrap(command.words).args, '-s', '--no-messages');
  return isProbe(command) && !isMuted;
}
