import type { TraceEvent } from '../process/outcome.js';
import { hasRole } from '../programs/roles.js';
import { readCommandLine, type SimpleCommand } from '../shell/command-line.js';

/** One status other than 0, somewhere inside a command. */
export type Failure = {
  /** `undefined` for a group, and for what the text does not show, such as the code that `eval "$x"` runs. */
  command: SimpleCommand | undefined;
  status: number;
  /** The command itself succeeded, and `!` made that a failure. */
  inverted: boolean;
};

type Lookup = (printed: string) => SimpleCommand[];

/** bash reports these heads as commands, but they leave the statuses of the command before them in place. */
const LOOP_OR_CASE_HEAD = /^(?:for |select |case |\(\()/;
/** bash prints the code inside a substitution in its own layout. */
const SUBSTITUTION = /[$<>]\([\s\S]*/;
const LEAVES = ['exit', 'return'];
/** What xargs makes of any status from 1 to 125. */
const XARGS_STATUS = 123;

/** Finds the commands, as written, that the statuses in a trace belong to. */
export function traceFailures(trace: TraceEvent[], commands: SimpleCommand[]): Failure[] {
  const lookUp = createLookup(commands);
  const failures: Failure[] = [];
  const reportedBySubshells = new Set<number>();
  trace.forEach((event, index) => {
    if (event.kind === 'subshell-end') reportedBySubshells.add(event.status);
    if (event.status === 0 && event.statuses.every((status) => status === 0)) return;
    if (event.statuses.length === 0) return;

    const before = trace[index - 1];
    const candidates = lookUp(replacedSubshell(before, event) ?? event.previous);
    if (candidates.length === 0 && LOOP_OR_CASE_HEAD.test(event.previous)) return;
    if (isStale(event, candidates, lookUp(event.next))) return;
    if (repeatsSubshell(before, event, failures.at(-1), candidates)) return;
    const found = attribute(event, candidates);
    // A group in a pipeline is a subshell, which has told which of its commands failed.
    const isGroup = ({ command }: Failure) => !command && candidates.length > 0 && event.statuses.length > 1;
    failures.push(...found.filter((failure) => !(isGroup(failure) && reportedBySubshells.has(failure.status))));
  });
  return failures;
}

/** Whether the status is the "no match" of a search or the "different" of a comparison, and no error. */
export function isPlainNo({ command, status, inverted }: Failure, stderr: string): boolean {
  if (inverted || !hasRole(command, 'search', 'comparison')) return false;
  return status === 1 || (status === XARGS_STATUS && stderr === '' && command?.writes.length === 0);
}

/** The same text may stand in several places. Then the failure is charged to each, which errs towards doubt. */
function attribute({ status, statuses }: TraceEvent, candidates: SimpleCommand[]): Failure[] {
  const failure = (command: SimpleCommand | undefined, code: number, inverted = false): Failure[] =>
    code === 0 ? [] : [{ command, status: code, inverted }];

  if (LEAVES.includes(candidates[0]?.words[0] ?? '')) return candidates.flatMap((command) => failure(command, status));
  const fitting = candidates.filter(({ pipeline }) => pipeline.length === statuses.length);
  if (statuses.every((code) => code === 0)) {
    const negated = fitting.filter((command) => command.negated);
    return negated.length > 0
      ? negated.flatMap(({ pipeline }) => failure(pipeline.at(-1), status, true))
      : failure(undefined, status);
  }
  if (fitting.length === 0) return statuses.flatMap((code) => failure(undefined, code));
  return fitting.flatMap(({ pipeline }) => statuses.flatMap((code, stage) => failure(pipeline[stage], code)));
}

/** While a pipeline or a command's `$( )` is being started, the statuses are still those of the command before. */
function isStale({ kind }: TraceEvent, previous: SimpleCommand[], next: SimpleCommand[]): boolean {
  return previous.some((first) =>
    next.some((second) => {
      const { pipeline } = first;
      return kind === 'entry' ? second.within.includes(pipeline) : pipeline.indexOf(second) > pipeline.indexOf(first);
    }),
  );
}

/** In `( one command )` the subshell becomes that command and never reports. Its parent has the status. */
function replacedSubshell(before: TraceEvent | undefined, event: TraceEvent): string | undefined {
  const silent = before?.kind === 'entry' && before.previous === event.previous && event.statuses.length === 1;
  return silent ? before.next : undefined;
}

/** The status of `( … )` or of `x=$( … )` is that of a command inside, which is already known. */
function repeatsSubshell(
  before: TraceEvent | undefined,
  event: TraceEvent,
  inner: Failure | undefined,
  candidates: SimpleCommand[],
): boolean {
  if (before?.kind !== 'subshell-end' || event.statuses.length > 1 || inner?.status !== before.status) return false;
  return before.status === event.statuses[0] && (!inner.command?.substituted || candidates[0]?.words.length === 0);
}

function createLookup(commands: SimpleCommand[]): Lookup {
  const keyOf = (command: SimpleCommand | undefined) =>
    command && JSON.stringify(command.words.map((word) => word.replace(SUBSTITUTION, '')));
  const traced = commands
    .filter(({ inOtherShell }) => !inOtherShell)
    .map((command) => ({ command, key: keyOf(command) }));
  const known = new Map<string, SimpleCommand[]>();
  return (printed) => {
    const cached = known.get(printed);
    if (cached) return cached;
    const wanted = keyOf(readCommandLine(printed)[0]);
    const found = traced.filter(({ key }) => key === wanted).map(({ command }) => command);
    known.set(printed, found);
    return found;
  };
}
