import { abortRun } from '../../../engine/commands/abort-run.js';
import { buildReview } from '../../../engine/commands/build-review.js';
import { nextStep } from '../../../engine/commands/next-step.js';
import type { ProofOptions, RunOptions } from '../../../engine/options.js';
import { joinNotices, noticesOf } from '../../../engine/report/notices.js';
import type { RunReport } from '../../../engine/report/report.js';
import type { ActionReason } from '../../../run/decide/actions.js';
import { type Halt, isAboutCommand } from '../../../run/progress/halt.js';
import { print } from '../output.js';
import { formatHalt } from './format-report.js';
import { askAboutHalt, askText } from './prompts.js';

/** How the command that halted does its work. `next` needs neither. */
export interface Onward {
  /** Tries the step again, with the answer to an agent's question. Default: verify it. */
  retry?(options: RunOptions, decision?: string): Promise<RunReport>;
  /** Does the steps that are left. */
  goOn?(options: RunOptions): Promise<RunReport>;
}

/** With any other action, something else comes first, such as a message that was refused. */
const AT_A_HALT: ActionReason[] = ['halted', 'interrupted', 'command_interrupted', 'review_ready', 'agent_failed'];

/** Shows each halt and does what the person chooses. Returns the report that is still to be shown. */
export async function settleHalt(
  report: RunReport,
  options: RunOptions & ProofOptions,
  onward: Onward,
): Promise<RunReport> {
  if (!report.halt || !AT_A_HALT.includes(report.action.reason)) return report;
  print(formatHalt(report));
  switch (await askAboutHalt()) {
    case 'retry':
      return settleHalt(await retry(report.halt, options, onward), options, onward);
    case 'skip':
      return settleHalt(await goOnFrom(await nextStep({ ...options, skip: true }), options, onward), options, onward);
    case 'ask':
      // The person may have edited files while the prompt waited.
      return withoutShown(await buildReview(options), report);
    case 'abort':
      return { ...(await abortRun(options)), ok: false };
    case 'later':
      return withoutShown({ ...report, checks: [], diagnostics: [] }, report);
  }
}

async function retry(halt: Halt, options: RunOptions, onward: Onward): Promise<RunReport> {
  const { question } = halt;
  if (!onward.retry || isAboutCommand(halt))
    return goOnFrom(await nextStep({ ...options, retry: true }), options, onward);
  const answer = question && (await askText(`Your answer to the agent (Enter gives none): ${question}`));
  return onward.retry(options, answer || undefined);
}

async function goOnFrom(report: RunReport, options: RunOptions, { goOn, retry }: Onward): Promise<RunReport> {
  // Only an agent can repair what has just failed.
  if (!goOn || !(report.ok || retry)) return report;
  const next = await goOn(options);
  return { ...next, checks: [...report.checks, ...next.checks], ...joinNotices(report, next) };
}

/** The step is still halted, so the call has fallen short. */
function withoutShown(report: RunReport, shown: RunReport): RunReport {
  const unseen = report.noticeData.filter(({ kind, text }) => kind !== 'halted' && !shown.notices.includes(text));
  return { ...report, ok: false, work: null, ...noticesOf(unseen) };
}
