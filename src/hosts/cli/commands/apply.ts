import type { Command } from 'commander';
import type { ApplyReport } from '../../../engine/commands/apply-plan.js';
import type { RunOptions } from '../../../engine/options.js';
import { type MessageFlags, noProveOption, type ProofFlag, proveOption, withMessageOptions } from '../options.js';
import type { Reply } from '../run/questions.js';

interface Flags extends MessageFlags, ProofFlag {
  dryRun?: boolean;
}

export function addApply(program: Command): void {
  withMessageOptions(program.command('apply'))
    .description("write the plan's own code, run its checks, and write the review")
    .argument(
      '[message]',
      'the file of a plan or a reply, or - for standard input (default: go on with the open run, or take the clipboard)',
    )
    .option('--dry-run', 'print the diff, and change nothing')
    .addOption(proveOption())
    .addOption(noProveOption())
    .action(apply);
}

async function apply(file: string | undefined, flags: Flags): Promise<void> {
  const { readInput } = await import('../input.js');
  const { deliver, isAttended, perform, performAndSettle, planOptionsOf, present } = await import('../run/perform.js');
  const { applyPlan } = await import('../../../engine/commands/apply-plan.js');
  const { print } = await import('../output.js');
  const { defuseCommands } = await import('../workflow-commands.js');
  const text =
    file === undefined
      ? await (await import('../clipboard/copied-message.js')).readCopiedMessage()
      : await readInput(file);
  const { settleQuestions } = await import('../run/questions.js');
  const start = (reply?: Reply) => (options: RunOptions) =>
    applyPlan(text, {
      ...options,
      ...planOptionsOf(flags, file),
      ...reply,
      force: flags.force,
      dryRun: flags.dryRun,
      prove: flags.prove,
    });
  const applyWith = (reply?: Reply) =>
    performAndSettle(flags, start(reply), { goOn: (options) => applyPlan(null, options) });
  const report: ApplyReport = flags.dryRun
    ? await perform(flags, start())
    : await settleQuestions(await applyWith(), flags, applyWith);
  if (report.diff && !flags.json) print(defuseCommands(`${report.diff}\n`));
  if (report.action.reason === 'check_failed' && isAttended(flags)) {
    return (await import('../run/failure.js')).offerReview(report, flags);
  }
  // A message that came by the clipboard is answered there.
  if (file === undefined && text !== null && !flags.dryRun) {
    return present(await (await import('../clipboard/deliver.js')).copyMessage(report), flags);
  }
  await deliver(report, flags);
}
