import type { Command } from 'commander';
import { type PlanFlags, withPlanOptions } from '../options.js';

interface Flags extends PlanFlags {
  dryRun?: boolean;
}

export function addApply(program: Command): void {
  withPlanOptions(program.command('apply'))
    .description("write the plan's own code, run its checks, and write the review")
    .argument('[message]', 'the file of a plan or a reply, or - for standard input (default: go on with the open run)')
    .option('--dry-run', 'print the diff, and change nothing')
    .action(apply);
}

async function apply(file: string | undefined, flags: Flags): Promise<void> {
  const { readInput } = await import('../input.js');
  const { isAttended, perform, planOptionsOf, present } = await import('../run/perform.js');
  const { applyPlan } = await import('../../commands/apply-plan.js');
  const { copyMessage } = await import('../clipboard/deliver.js');
  const { print } = await import('../output.js');
  const { defuseCommands } = await import('../workflow-commands.js');
  const text = file === undefined ? null : await readInput(file);
  const report = await perform(flags, (options) =>
    applyPlan(text, { ...options, ...planOptionsOf(flags, file), dryRun: flags.dryRun }),
  );
  if (report.diff && !flags.json) print(defuseCommands(`${report.diff}\n`));
  present(isAttended(flags) ? await copyMessage(report) : report, flags);
}
