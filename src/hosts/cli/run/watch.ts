import { applyPlan } from '../../../engine/commands/apply-plan.js';
import { readStatus } from '../../../engine/commands/read-status.js';
import { runLoop } from '../../../engine/commands/run-loop.js';
import type { LoopOptions, LoopReport, Proposal } from '../../../engine/loop/options.js';
import { withRepository } from '../../../engine/session.js';
import { messageOf, PlanrelayError } from '../../../errors.js';
import { describeRisks } from '../../../run/wording/describe-work.js';
import { describeCarrying } from '../../../run/wording/instructions.js';
import { quote } from '../../../run/wording/quote.js';
import { printableLine, quoteLaterLines } from '../../../text/printable.js';
import { copyMessage } from '../clipboard/deliver.js';
import { watchClipboard } from '../clipboard/watch-clipboard.js';
import { print } from '../output.js';
import { driveOn, withTally } from './agent.js';
import { type Onward, settleHalt } from './halt.js';
import { present } from './perform.js';
import { approveCommands, askQuestion, askText, askYes } from './prompts.js';

type Options = Omit<LoopOptions, 'architect'>;

const WAIT = "copy the architect's message. planrelay is watching the clipboard (Ctrl-C stops it)";

/** Runs the loop with the clipboard as its architect, until a verdict is ACCEPT or the next action is a command. */
export function relayRounds(options: Options, { hasAsked }: { hasAsked: boolean }): Promise<void> {
  return withRepository(options, async ({ root }) => {
    const nextReply = await watchClipboard(root, (await readStatus(options)).reviewId, options.signal);
    const exchange = async (report: LoopReport | null | undefined) => {
      if (report) present(whileWatching(await copyMessage(withTally(report))), {});
      else print(`NEXT: ${WAIT}`);
      return nextReply();
    };
    const loop: LoopOptions = {
      ...options,
      architect: (_message, { report }) => exchange(report),
      maxRounds: Number.MAX_SAFE_INTEGER,
      approve,
      answer: askQuestion,
    };
    let reply = await (hasAsked ? nextReply() : exchange(null));
    for (;;) {
      const report = await runLoop(null, { ...loop, reply })
        .then((stopped) => settleHalt(stopped, options, onwardWith(options)))
        .catch(printUnlessAborted);
      if (report && !waitsForMessage(report)) return present(report, {});
      reply = await exchange(report);
    }
  });
}

function onwardWith({ executor, ...options }: Options): Onward {
  return executor ? driveOn({ ...options, executor }) : { goOn: () => applyPlan(null, options) };
}

function waitsForMessage({ ok, action }: LoopReport): boolean {
  if (action.reason === 'accepted') return !ok;
  const needsCommand = ['execute_step', 'repair_step', 'build_review'].includes(action.type);
  return !needsCommand && action.reason !== 'agent_failed';
}

async function approve({ plan, diff, commands, risks }: Proposal): Promise<boolean | string> {
  if (!plan) return approveCommands(commands, risks);
  const steps = plan.steps.map(({ title, files }, index) =>
    printableLine(`Step ${index + 1}: ${title} (${files === null ? 'any file' : files.join(', ') || 'no file'})`),
  );
  if (diff) print(`\n${diff}`);
  print(
    ['', `Goal:\n${quote(plan.goal)}`, ...steps, 'Commands:', ...commands.map(quote), describeRisks(risks)].join('\n'),
  );
  if (await askYes(diff ? 'Write these edits and run this plan?' : 'Run this plan?')) return true;
  return askText('Why not? Your reason goes to the architect (Enter sends nothing)');
}

/** The loop loads the reply itself. */
function whileWatching(report: LoopReport): LoopReport {
  const { action } = report;
  if (action.message !== undefined)
    return withInstruction(report, `${describeCarrying(action)}. planrelay is watching for it`);
  return action.type === 'done' || action.reason === 'declined' ? withInstruction(report, WAIT) : report;
}

function withInstruction(report: LoopReport, instruction: string): LoopReport {
  return { ...report, action: { ...report.action, instruction } };
}

function printUnlessAborted(error: unknown): undefined {
  if (!(error instanceof PlanrelayError) || error.code === 'ABORTED') throw error;
  print(`error: ${quoteLaterLines(`${messageOf(error)} (${error.hint})`)}`, process.stderr);
}
