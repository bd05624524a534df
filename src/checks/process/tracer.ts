import type { TraceEvent } from './outcome.js';

/** What the tracer saw, and why that cannot be relied on. */
export type TracerReport = { hasBash: boolean; trace: TraceEvent[] | null; tracerFault: string | null };

export const NO_TRACER: TracerReport = { hasBash: false, trace: null, tracerFault: null };

/** `truncated` says that there were too many to keep. */
type Records = { text: string; truncated: boolean };

/** The tracer writes its records among stderr. Each starts with `$PLANRELAY_MARK`, and ends with this. */
export const RECORD_END = '\x1d';
export const FIELD_END = '\x1f';

const MAX_RESTORED_STAGES = 8;

/**
 * Before bash 4.1, a trap overwrites PIPESTATUS, and only a pipeline can set it. So for a command that reads it, the trap
 * ends with a pipeline of the same statuses. An empty `case` makes that a success, and leaves PIPESTATUS alone.
 */
const RESTORE_PIPESTATUS = Array.from({ length: MAX_RESTORED_STAGES }, (_, last) => {
  const stages = Array.from({ length: last + 1 }, (_, stage) => `(exit \${__planrelay_stages[${stage}]})`);
  return `${last + 1}) ${stages.join(' | ')} || case 0 in esac;;`;
}).join(' ');

/**
 * Watches without changing what runs, which pipefail and errexit would. DEBUG fires before each command, also before
 * that of an EXIT trap; "$_" goes last to keep its value. The empty ERR trap stops $( ) from replacing itself
 * with its last command. Files that are sourced keep their insides to themselves, like any script. At the end, bash
 * still has the status of each background job that has ended.
 *
 * An error inside a trap can end the shell with status 0 before the command has run. So the tracer has to show that it
 * lived: it reports its `start`, and its `end` says whether a note was left unfinished. After a `trap` or an `exec` the
 * end may never be reported, so from then on each note is bracketed by `busy` and `idle`.
 */
export const TRACER = `unset PLANRELAY_TRACER
exec 217>&2
__planrelay_previous= __planrelay_depth=0 __planrelay_last_job= __planrelay_jobs=()
__planrelay_busy= __planrelay_noted= __planrelay_brackets= __planrelay_stages=() __planrelay_restore=
__planrelay_format=$PLANRELAY_MARK'%s\\37%s\\37%s\\37%s\\37%s\\35'
unset PLANRELAY_MARK
__planrelay_tell() {
  builtin printf "$__planrelay_format" "$@" >&217 || :
}
__planrelay_on_exit() {
  trap '{ __planrelay_status=$? __planrelay_noted=; trap - DEBUG; __planrelay_exit '$1'; } 2>/dev/null' EXIT
}
__planrelay_exit() {
  [[ $__planrelay_busy ]] && __planrelay_tell died
  if [[ $1 == end && ! $__planrelay_noted ]]; then __planrelay_tell unwatched-end; return; fi
  __planrelay_tell $1 $__planrelay_status
  [[ $1 == end ]] || return 0
  local job
  for job in \${__planrelay_jobs[@]-}; do
    builtin kill -0 $job || builtin wait $job || __planrelay_tell job $?
  done
}
__planrelay_note() {
  [[ $__planrelay_busy ]] && __planrelay_tell died
  __planrelay_busy=1 __planrelay_restore=
  local flags=$- kind=between
  [[ ( $3 == *trap\\ * || $3 == *exec\\ * ) && $3 != 'trap - DEBUG' ]] && __planrelay_brackets=$BASH_SUBSHELL
  [[ $__planrelay_brackets == "$BASH_SUBSHELL" ]] && __planrelay_tell busy
  set +u
  if [[ $3 == *PIPESTATUS* && ( $BASH_VERSION == 3.* || $BASH_VERSION == 4.0* ) ]]; then
    local IFS=' '
    __planrelay_stages=(\${2//[!0-9]/ })
    __planrelay_restore=\${#__planrelay_stages[@]}
    [[ $__planrelay_restore -gt ${MAX_RESTORED_STAGES} ]] && __planrelay_tell died
  fi
  if [[ ! -f \${BASH_SOURCE[1]} ]]; then
    [[ $__planrelay_depth -lt $BASH_SUBSHELL ]] && kind=entry __planrelay_depth=$BASH_SUBSHELL
    [[ $! != "$__planrelay_last_job" ]] && __planrelay_last_job=$! __planrelay_jobs+=($!)
    [[ $kind == entry || $1$2 == *[1-9]* ]] && __planrelay_tell $kind "$1" "$2" "$__planrelay_previous" "$3"
    __planrelay_previous=$3
  fi
  [[ $flags == *u* ]] && set -u
  [[ $__planrelay_brackets == "$BASH_SUBSHELL" ]] && __planrelay_tell idle $BASH_SUBSHELL
  __planrelay_busy= __planrelay_noted=1
  [[ $kind == between ]] || __planrelay_on_exit subshell-end
}
__planrelay_on_exit end
__planrelay_tell start $BASH_VERSINFO
set -ET
trap '#' ERR
trap '{ __planrelay_note "$?" "\${PIPESTATUS[*]}" "$BASH_COMMAND" "$_"
  case $__planrelay_restore in ${RESTORE_PIPESTATUS} esac; } 2>/dev/null' DEBUG`;

const KINDS = ['between', 'entry', 'end', 'subshell-end', 'job'] as const;
const PROCESS_SUBSTITUTION = /[<>]\(/;
const NUMBER = /\d+/g;

/** The script for a bash that has {@link TRACER} in its environment. One line, so that bash's line numbers are right. */
export function withTracer(command: string): string {
  return `eval "$PLANRELAY_TRACER"; ${command}`;
}

/** Reads the records, without their marks. */
export function readTracerReport(command: string, { text, truncated }: Records): TracerReport {
  if (truncated) return { hasBash: true, trace: null, tracerFault: 'the command had too many statuses to keep' };
  const records = text.split(RECORD_END).map((record) => record.split(FIELD_END));
  return { hasBash: true, trace: records.flatMap(readEvent), tracerFault: findFault(command, records) };
}

function findFault(command: string, records: string[][]): string | null {
  const [, version] = records.find(([name]) => name === 'start') ?? [];
  if (version === undefined) return 'the shell did not report that it ran the command';
  // It runs no EXIT trap there.
  if (version === '3' && PROCESS_SUBSTITUTION.test(command)) return 'bash 3 does not report the status inside `<( )`';

  const count = (wanted: string) => records.filter(([name]) => name === wanted).length;
  const hasEnded = count('end') + count('unwatched-end') > 0;
  const mayEndUnseen = records.some(([name, depth]) => name === 'idle' && depth === '0');
  const hasLived = count('died') === 0 && count('busy') === count('idle') && (hasEnded || mayEndUnseen);
  return hasLived ? null : 'the shell stopped reporting, so the command may not have run to its end';
}

function readEvent([name, status, statuses = '', previous = '', next = '']: string[]): TraceEvent[] {
  const kind = KINDS.find((known) => known === name);
  if (!kind) return [];
  return [{ kind, status: Number(status), statuses: statuses.match(NUMBER)?.map(Number) ?? [], previous, next }];
}
