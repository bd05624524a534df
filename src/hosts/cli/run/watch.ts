import type { Plan } from '../../../documents/plan/schema.js';
import { applyPlan } from '../../../engine/commands/apply-plan.js';
import { buildReview } from '../../../engine/commands/build-review.js';
import { type DriveOptions, drivePlan } from '../../../engine/commands/drive-plan.js';
import { loadMessage } from '../../../engine/commands/load-message.js';
import { commandsOf, risksOf } from '../../../engine/loading/risks.js';
import { joinNotices } from '../../../engine/report/notices.js';
import type { RunReport } from '../../../engine/report/report.js';
import { withRepository } from '../../../engine/session.js';
import { messageOf, PlanrelayError } from '../../../errors.js';
import { readConfigInForce } from '../../../run/config/config-in-force.js';
import type { Risk } from '../../../run/decide/request.js';
import { describeRisks } from '../../../run/wording/describe-work.js';
import { describeCarrying } from '../../../run/wording/instructions.js';
import { quote } from '../../../run/wording/quote.js';
import { printableLine, quoteLaterLines } from '../../../text/printable.js';
import { copyMessage } from '../clipboard/deliver.js';
import { type CopiedMessage, watchClipboard } from '../clipboard/watch-clipboard.js';
import { print } from '../output.js';
import { driveOn, withTally } from './agent.js';
import { offerToExplain } from './decline.js';
import { settleHalt } from './halt.js';
import { present } from './perform.js';
import { approveRisks, askYes } from './prompts.js';
import { type Reply, settleQuestions } from './questions.js';

/** With no executor, the plan's own code is applied. */
type LoopOptions = Partial<DriveOptions>;

const WAIT = "copy the architect's message. planrelay is watching the clipboard (Ctrl-C stops it)";

/** Takes each message that is copied, until a verdict is ACCEPT. */
export function relayRounds(options: LoopOptions): Promise<void> {
  return withRepository(options, async ({ root }) => {
    print(`NEXT: ${WAIT}`);
    for await (const message of watchClipboard(root, options.signal)) {
      const report = await take(message, options).catch(printUnlessAborted);
      if (!report) {
        print(`NEXT: ${WAIT}`);
        continue;
      }
      present(whileWatching(await copyMessage(report)), {});
      if (report.phase === 'accepted' && report.action.type === 'done') return;
    }
  });
}

async function take({ text, plan }: CopiedMessage, options: LoopOptions): Promise<RunReport | undefined> {
  const loadWith = (reply?: Reply) => loadMessage(text, { ...options, ...reply });
  if (!plan) return settleQuestions(await loadWith(), {}, loadWith);
  const { executor } = options;
  const applies = !executor || (await readConfigInForce('.')).apply;
  const preview = applies ? await applyPlan(text, { ...options, dryRun: true }) : undefined;
  const risks = await risksOf(plan, options);
  // With an edit that does not fit, nothing is written or run, so there is nothing to ask.
  if (preview?.ok === false && risks.length === 0) return applyPlan(text, options);
  if (preview?.diff) print(`\n${preview.diff}`);
  print(describePlan(plan, risks));
  if (!(await askYes(preview?.diff ? 'Write these edits and run this plan?' : 'Run this plan?'))) {
    await offerToExplain(plan, options);
    return undefined;
  }
  const approved = { ...options, allowRisky: approveUnshown(risks) };
  if (!executor) return applyAndReview(text, approved);
  const report = withTally(await drivePlan(text, { ...approved, executor }));
  return settleHalt(report, options, driveOn({ ...options, executor }));
}

/** The person has seen the risks of the plan, but not those of the config. */
function approveUnshown(shown: Risk[]): (risks: Risk[]) => Promise<boolean> {
  return async (risks) => {
    const unshown = risks.filter(({ command }) => !shown.some((risk) => risk.command === command));
    return unshown.length === 0 || approveRisks(unshown);
  };
}

/** With no agent to repair a step or to do one in prose, the architect is the one who can. */
async function applyAndReview(text: string, options: LoopOptions): Promise<RunReport> {
  const report = await applyPlan(text, options);
  const { type } = report.action;
  if (type !== 'repair_step' && type !== 'execute_step') return report;
  const note =
    type === 'execute_step' ? `There is no executor: give all of step ${report.work?.step} as edits.` : undefined;
  const reviewed = await buildReview({ ...options, note });
  return {
    ...reviewed,
    ok: false,
    checks: report.checks,
    ...joinNotices(report, reviewed),
  };
}

function describePlan(plan: Plan, risks: Risk[]): string {
  const steps = plan.steps.map(({ title, files }, index) =>
    printableLine(`Step ${index + 1}: ${title} (${files === null ? 'any file' : files.join(', ') || 'no file'})`),
  );
  const commands = [...new Set(commandsOf(plan))].map(quote);
  return ['', `Goal:\n${quote(plan.goal)}`, ...steps, 'Commands:', ...commands, describeRisks(risks)].join('\n');
}

/** The loop loads the reply itself. */
function whileWatching(report: RunReport): RunReport {
  const { action } = report;
  if (action.reason === 'no_run') return { ...report, action: { ...action, instruction: WAIT } };
  if (action.message === undefined) return report;
  const instruction = `${describeCarrying(action)}. planrelay is watching for it`;
  return { ...report, action: { ...action, instruction } };
}

function printUnlessAborted(error: unknown): undefined {
  if (!(error instanceof PlanrelayError) || error.code === 'ABORTED') throw error;
  print(`error: ${quoteLaterLines(`${messageOf(error)} (${error.hint})`)}`, process.stderr);
}
