import { hasRole, isProbe, programOf } from '../programs/roles.js';
import { runsTests } from '../runners/test-commands.js';
import { findEmptySelection } from '../runners/workspace-tools.js';
import type { SimpleCommand } from '../shell/command-line.js';
import { hasOption, unwrap } from '../shell/invocation.js';
import { type Evidence, textOf } from './evidence.js';
import { doubt, type Objection, quote } from './objection.js';
import { canBeCovered } from './untraced/covered-statuses.js';
import { cannotBeSeen, findUnseenStatus } from './untraced/unseen-statuses.js';

/** The words of bash and of dash. */
const NOT_FOUND_MESSAGE = /^\S+: (?:(?:line )?\d+: )?\S+: (?:command )?not found$/m;
/** Other shells read these differently, and say nothing. */
const BASH_ONLY = /&>|\[\[|\$'/;
/** From here on a status is no job's own: `wait` has forgotten the job, or a signal ended it. */
const FIRST_FOREIGN_STATUS = 127;

/** The parts of a command whose failure would not have been seen. */
export function findUnwatchedParts(evidence: Evidence): Objection[] {
  const { command, commands, stderr, trace, outputMatters } = evidence;
  const missing = NOT_FOUND_MESSAGE.exec(stderr);
  if (missing) return doubt(`a script went on after ${quote(missing[0])}`);
  const emptySelection = findEmptySelection(textOf(evidence, 'either'));
  if (emptySelection) return doubt(`nothing ran: ${quote(emptySelection)}`);
  if (trace === null && BASH_ONLY.test(command))
    return doubt('the command is written for bash, and a failure inside it would go unseen');

  const jobStatus = findUncollectedStatus(evidence);
  if (jobStatus) return doubt(`a background job failed (exit ${jobStatus}), and nothing waited for it`);

  const dropping = outputMatters ? undefined : commands.find(dropsStatuses);
  if (dropping) return cannotBeSeen(dropping);
  if (!isTraced(evidence)) return findUnseenStatus(evidence);

  const unseen = commands.find((simple) => {
    if (simple.words.length === 0 || hasRole(simple, 'inert', 'setup')) return false;
    if (!simple.background) return isCoveredInOtherShell(simple, commands);
    return !isJobManaged(commands) && !(outputMatters && isServer(simple, commands));
  });
  return unseen ? cannotBeSeen(unseen) : [];
}

function findUncollectedStatus({ trace, commands, failures }: Evidence): number | undefined {
  // bash counts `<( )` among its jobs, whose failures are already known.
  if (!commands.some(({ background }) => background)) return undefined;
  const collected = failures.filter(({ command }) => programOf(command) === 'wait').map(({ status }) => status);
  return trace?.find(
    ({ kind, status }) => kind === 'job' && status < FIRST_FOREIGN_STATUS && !collected.includes(status),
  )?.status;
}

/** `find -exec … \;` succeeds whatever it runs. */
function dropsStatuses({ words }: SimpleCommand): boolean {
  const { program, args } = unwrap(words);
  return program === 'find' && hasOption(args, '-exec', '-execdir') && args.includes(';');
}

/** A command's own EXIT trap does not get in the way, but one that sets DEBUG or clears EXIT does. */
function isTraced({ trace, commands }: Evidence): boolean {
  const traps = commands
    .filter((command) => programOf(command) === 'trap' && !command.inOtherShell)
    .map(({ words }) => words);
  if (trace === null || traps.some((words) => words.some((word) => word.toUpperCase() === 'DEBUG'))) return false;
  if (trace.some(({ kind }) => kind === 'end')) return true;
  if (traps.length > 0) return traps.every(([, handler = '', ...signals]) => handler.length > 1 && signals.length > 0);
  return commands.some(({ words }) => words[0] === 'exec' && words.length > 1);
}

/** Only what is written is known about the inside of `bash -c '…'`. */
function isCoveredInOtherShell(command: SimpleCommand, commands: SimpleCommand[]): boolean {
  if (!command.inOtherShell || (hasRole(command, 'search') && command.after === '|')) return false;
  if (command.after === '|') return command.pipeline.at(-1) !== command;
  return canBeCovered(
    command,
    commands.filter(({ inOtherShell }) => inOtherShell),
  );
}

/** A job that nothing waits for, and whose status would answer nothing, is there for other commands to use. */
function isServer(job: SimpleCommand, commands: SimpleCommand[]): boolean {
  return !isProbe(job) && !runsTests(job) && !commands.some(({ words }) => words[0] === 'wait');
}

/** A job that is killed was a server for the check. `wait $pid` returns a job's status; a bare `wait` does not. */
function isJobManaged(commands: SimpleCommand[]): boolean {
  const kills = commands.some(
    ({ words: [program, handler] }) => program === 'kill' || (program === 'trap' && handler?.includes('kill')),
  );
  const awaited = commands.flatMap(({ words: [program, ...args] }) => (program === 'wait' ? args : []));
  return kills || awaited.length >= Math.max(1, commands.filter(({ after }) => after === '&').length);
}
