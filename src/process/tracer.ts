import type { TraceEvent } from './outcome.js';

/** What the tracer saw, and why that cannot be relied on. */
export type TracerReport = { trace: TraceEvent[] | null; tracerFault: string | null };

/** The tracer writes records to descriptor 3. Each starts with `$PLANRELAY_MARK`, and ends with this. */
export const RECORD_END = '\x1d';
export const FIELD_END = '\x1f';

/**
 * Watches without changing what runs, which pipefail and errexit would. DEBUG fires before each command, also before
 * that of an EXIT trap; "$_" goes last to keep its value. The empty ERR trap stops $( ) from replacing itself
 * with its last command. Files that are sourced keep their insides to themselves, like any script. At the end, bash
 * still has the status of each background job that has ended.
 */
export const TRACER = `unset PLANRELAY_TRACER
exec 217>&3 3>&-
__planrelay_previous= __planrelay_depth=0 __planrelay_last_job= __planrelay_jobs=()
__planrelay_format=$PLANRELAY_MARK'%s\\37%s\\37%s\\37%s\\37%s\\35'
unset PLANRELAY_MARK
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
builtin printf "$__planrelay_format" start 0 "" "" "" >&217
set -ET
trap '#' ERR
trap '{ __planrelay_note "$?" "\${PIPESTATUS[*]}" "$BASH_COMMAND" "$_"; } 2>/dev/null' DEBUG`;

const KINDS = ['between', 'entry', 'end', 'subshell-end', 'job'] as const;
const NUMBER = /\d+/g;

/** The script for a bash that has {@link TRACER} in its environment. One line, so that bash's line numbers are right. */
export function withTracer(command: string): string {
  return `eval "$PLANRELAY_TRACER"; ${command}`;
}

/** Reads the records, without their marks. `truncated` says that there were too many to keep. */
export function readTracerReport({ text, truncated }: { text: string; truncated: boolean }): TracerReport {
  if (truncated) return { trace: null, tracerFault: null };
  const records = text.split(RECORD_END).map((record) => record.split(FIELD_END));
  const hasStarted = records.some(([name]) => name === 'start');
  return {
    trace: records.flatMap(readEvent),
    tracerFault: hasStarted ? null : 'the shell did not report that it ran the command',
  };
}

function readEvent([name, status, statuses = '', previous = '', next = '']: string[]): TraceEvent[] {
  const kind = KINDS.find((known) => known === name);
  if (!kind) return [];
  return [{ kind, status: Number(status), statuses: statuses.match(NUMBER)?.map(Number) ?? [], previous, next }];
}
