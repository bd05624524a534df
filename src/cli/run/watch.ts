import { type DriveOptions, drivePlan } from '../../commands/drive-plan.js';
import { loadMessage } from '../../commands/load-message.js';
import type { Plan } from '../../documents/plan/schema.js';
import type { RunReport } from '../../engine/report.js';
import { commandsOf, risksOf } from '../../engine/risks.js';
import { withRepository } from '../../engine/session.js';
import { messageOf, PlanrelayError } from '../../errors.js';
import { printableLine, quoteLaterLines } from '../../text/printable.js';
import { quote } from '../../wording/describe-work.js';
import { describeCarrying } from '../../wording/instructions.js';
import { copyMessage } from '../clipboard/deliver.js';
import { type CopiedMessage, watchClipboard } from '../clipboard/watch-clipboard.js';
import { print } from '../output.js';
import { withTally } from './agent.js';
import { present } from './perform.js';
import { askYes, describeRisks } from './prompts.js';
import { settleQuestions } from './questions.js';

const WAIT = "copy the architect's message. planrelay is watching the clipboard (Ctrl-C stops it)";

/** Takes each message that is copied, until a verdict is ACCEPT. */
export function relayRounds(options: DriveOptions): Promise<void> {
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

async function take({ text, plan }: CopiedMessage, options: DriveOptions): Promise<RunReport | undefined> {
  const loadWith = (answers?: string[]) => loadMessage(text, { ...options, answers });
  if (!plan) return settleQuestions(await loadWith(), {}, loadWith);
  print(describePlan(plan));
  // The person has now seen every command, the risky ones marked.
  return (await askYes('Run this plan?'))
    ? withTally(await drivePlan(text, { ...options, allowRisky: true }))
    : undefined;
}

function describePlan(plan: Plan): string {
  const steps = plan.steps.map(({ title, files }, index) =>
    printableLine(`Step ${index + 1}: ${title} (${files === null ? 'any file' : files.join(', ') || 'no file'})`),
  );
  const commands = [...new Set(commandsOf(plan))].map(quote);
  return ['', `Goal:\n${quote(plan.goal)}`, ...steps, 'Commands:', ...commands, describeRisks(risksOf(plan))].join(
    '\n',
  );
}

/** The loop loads the reply itself. */
function whileWatching(report: RunReport): RunReport {
  const { action } = report;
  if (action.message === undefined) return report;
  const instruction = `${describeCarrying(action)}. planrelay is watching for it`;
  return { ...report, action: { ...action, instruction } };
}

function printUnlessAborted(error: unknown): undefined {
  if (!(error instanceof PlanrelayError) || error.code === 'ABORTED') throw error;
  print(`error: ${quoteLaterLines(`${messageOf(error)} (${error.hint})`)}`, process.stderr);
}
