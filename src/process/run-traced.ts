import { findBash, shellInvocation } from './find-shell.js';
import type { TraceEvent } from './outcome.js';
import { type ProcessOptions, type ProcessOutcome, runProcess } from './run-process.js';

/** `trace` is `null` when there is no bash, or when there were too many events to keep. */
type TracedOutcome = ProcessOutcome & { trace: TraceEvent[] | null };

/**
 * Node's pipes are sockets, on which `> /dev/stderr` fails, so the command gets real pipes through `cat`.
 * These ignore TERM in order to deliver the last output of a command that is being ended.
 */
const LAUNCHER = `trap '' TERM
exec > >(command -p cat 3>&-) 2> >(command -p cat >&2 3>&-)
trap - TERM
exec -a bash "$0" -c "$1"`;

/**
 * Watches without changing what runs, which pipefail and errexit would. DEBUG fires before each command, also before
 * that of an EXIT trap; "$_" goes last to keep its value. The empty ERR trap stops $( ) from replacing itself
 * with its last command. Files that are sourced keep their insides to themselves, like any script. At the end, bash
 * still has the status of each background job that has ended.
 */
const TRACER = `unset PLANRELAY_TRACER
exec 217>&3 3>&-
__planrelay_previous= __planrelay_depth=0 __planrelay_last_job= __planrelay_jobs=()
__planrelay_format='%s\\37%s\\37%s\\37%s\\37%s\\0'
__planrelay_on_exit() {
  trap '{ builtin printf "$__planrelay_format" '$1' "$?" "" "" "" >&217; '"$2"' } 2>/dev/null' EXIT
}
__planrelay_note_jobs() {
  trap - DEBUG
  local job
  for job in \${__planrelay_jobs[@]-}; do
    builtin kill -0 $job || builtin wait $job || builtin printf "$__planrelay_format" job $? "" "" "" >&217
  done
}
__planrelay_note() {
  [[ -f \${BASH_SOURCE[1]-} ]] && return 0
  local kind=between
  if [[ $__planrelay_depth != "$BASH_SUBSHELL" ]]; then
    kind=entry __planrelay_depth=$BASH_SUBSHELL
    __planrelay_on_exit subshell-end ''
  fi
  if [[ \${!:-} != "$__planrelay_last_job" ]]; then __planrelay_last_job=$! __planrelay_jobs+=($!); fi
  if [[ $kind == entry || $1$2 == *[1-9]* ]]; then
    builtin printf "$__planrelay_format" $kind "$1" "$2" "$__planrelay_previous" "$3" >&217 || :
  fi
  __planrelay_previous=$3
}
__planrelay_on_exit end '__planrelay_note_jobs;'
set -ET
trap '#' ERR
trap '{ __planrelay_note "$?" "\${PIPESTATUS[*]}" "$BASH_COMMAND" "$_"; } 2>/dev/null' DEBUG`;

const KINDS = ['between', 'entry', 'end', 'subshell-end', 'job'] as const;
const NUMBER = /\d+/g;

/** Runs a command as written in its own bash, and reports the failures that its exit code does not show. */
export async function runTraced(
  command: string,
  options: Omit<ProcessOptions, 'file' | 'args'>,
): Promise<TracedOutcome> {
  const bash = findBash();
  if (!bash) return { ...(await runProcess({ ...options, ...shellInvocation(command) })), trace: null };
  const outcome = await runProcess({
    ...options,
    file: bash,
    // On the command's own first line, so that bash's messages give the right line numbers.
    args: ['-c', LAUNCHER, bash, `eval "$PLANRELAY_TRACER"; ${command}`],
    env: { ...options.env, PLANRELAY_TRACER: TRACER },
    sideChannel: true,
  });
  const { text, truncated } = outcome.sideChannel;
  return { ...outcome, trace: truncated ? null : text.split('\0').flatMap(readEvent) };
}

function readEvent(record: string): TraceEvent[] {
  const [name, status, statuses = '', previous = '', next = ''] = record.split('\x1f');
  const kind = KINDS.find((known) => known === name);
  if (!kind) return [];
  return [{ kind, status: Number(status), statuses: statuses.match(NUMBER)?.map(Number) ?? [], previous, next }];
}
