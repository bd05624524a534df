import { configInForce } from '../../run/config/config-in-force.js';
import type { Approval } from '../../run/decide/decision.js';
import type { Risk } from '../../run/decide/request.js';
import { readOpenRun } from '../../run/store/open-run.js';
import { type Preview, previewEdits } from '../effects/preview.js';
import { commandsOf } from '../loading/risks.js';
import { maskerFor } from '../report/mask.js';
import type { LoopOptions } from './options.js';

/**
 * Decides on a plan that nothing else has refused. What the loop could not carry out goes back to the architect, so the
 * person is asked only about what will be done.
 */
export async function screenPlan(
  reply: string,
  risks: Risk[],
  root: string,
  options: LoopOptions,
): Promise<Approval | undefined> {
  const { executor, approve } = options;
  const preview = await previewEdits(reply, options);
  const { report, plan, steps } = preview;
  const applies = !executor || (options.apply ?? (await configInForce(await readOpenRun(root), root)).apply);
  const mask = maskerFor(root);
  const sendBack = async (problems: string[]) => ({ problems: await Promise.all(problems.map((each) => mask(each))) });

  const inProse = executor ? [] : findStepsInProse(preview);
  if (inProse.length > 0) return sendBack(inProse);
  if (applies && !report.ok) {
    // Loading it runs nothing, and gives the architect the files as they are. A risk is never stored unapproved.
    if (risks.length === 0) return 'approved';
    return sendBack(
      report.diagnostics.filter(({ ruleId }) => ruleId === 'edit-mismatch').map(({ message }) => message),
    );
  }
  if (!approve || !plan) return undefined;
  const commands = [...new Set(commandsOf({ ...plan, steps: steps.map(({ step }) => step) }))];
  const answer = await approve({ plan, diff: applies ? report.diff : '', commands, risks });
  if (typeof answer !== 'string' || answer.trim() === '') return answer === true ? 'approved' : 'declined';
  return sendBack([`I declined this plan. My reason: ${answer}`]);
}

/** A step that changes no file needs nobody: only its checks run. */
function findStepsInProse({ report, steps }: Preview): string[] {
  const numbers = report.noticeData.flatMap((notice) => (notice.kind === 'needs-executor' ? notice.step : []));
  return steps
    .filter(({ number, step }) => numbers.includes(number) && step.files?.length !== 0)
    .map(
      ({ number }) =>
        `Step ${number} needs someone to carry out its text, and there is no executor. Give the change to each of its Files as edits, or as a command to execute.`,
    );
}
