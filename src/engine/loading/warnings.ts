import { findAbsentTools } from '../../ask/tools/absent-tools.js';
import type { Diagnostic } from '../../documents/diagnostic.js';
import type { Mismatch } from '../../documents/edits/describe-mismatches.js';
import { isApplying } from '../../run/progress/phase.js';
import type { RunState } from '../../run/state.js';
import type { Workspace } from '../../workspace/workspace.js';
import { placeRunEdits } from '../place-edits.js';

/** Warnings of the tools that the round's checks need and the project lacks. `text` is the message that held the plan. */
export function warnOfTools({ round, settings }: RunState, root: string, text: string): Diagnostic[] {
  return findAbsentTools(round.plan, { root, ...settings }).map(({ command, message, hint }) => ({
    ruleId: 'absent-tool',
    severity: 'warning',
    message,
    hint,
    ...locate(text, command),
  }));
}

/** Warnings of the round's edits that `apply` would refuse or, if it would refuse none, a notice of what it can do. */
export function forecastEdits(run: RunState, workspace: Workspace, text: string) {
  const { mismatches, placements } = placeRunEdits(workspace, run);
  const whole = placements.filter(({ complete }) => complete).length;
  const isNews = whole > 0 && mismatches.length === 0 && !isApplying(run);
  return {
    warnings: mismatches.map((mismatch) => diagnoseMismatch(mismatch, text)),
    notices: isNews ? [{ kind: 'plan-has-code', steps: whole } as const] : [],
  };
}

export function diagnoseMismatch({ step, path, message, block }: Mismatch, text: string): Diagnostic {
  return {
    ruleId: 'edit-mismatch',
    severity: 'warning',
    message: `Step ${step}, ${path || 'an edit'}: ${message}`,
    hint: '`planrelay apply` writes the message that asks the architect to correct it.',
    ...locate(text, block),
  };
}

/** Where the lines of `part` first stand in a row in the text, whatever their indentation; else its start. */
function locate(text: string, part: string) {
  const lines = text.split(/\r\n?|\n/);
  const wanted = part.split('\n').map((line) => line.trim());
  const index = lines.findIndex((_, at) => wanted.every((each, offset) => lines[at + offset]?.includes(each)));
  const [first = ''] = index < 0 ? [] : wanted;
  const line = Math.max(index, 0) + 1;
  const column = (lines[line - 1] ?? '').indexOf(first) + 1;
  return { line, column, endLine: line, endColumn: column + first.length };
}
