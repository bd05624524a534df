import type { Command } from 'commander';
import { type PlanFlags, type ProofFlag, proveOption, withPlanOptions } from '../options.js';

interface Flags extends PlanFlags, ProofFlag {
  base?: string;
  keepGoing?: boolean;
  strict?: boolean;
  withPlan?: boolean;
}

export function addRun(program: Command): void {
  withPlanOptions(program.command('run'))
    .description("the work is done: run the plan's checks and write the review")
    .argument('<plan>', 'the file of the plan, or - for standard input')
    .option('--base <revision>', 'where the diff starts (default: HEAD)')
    .option('--keep-going', 'go on after a failed step')
    .option('--strict', 'exit 1 unless every check was judged and passed')
    .option('--with-plan', 'put the plan in the review')
    .addOption(proveOption())
    .action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { readInput } = await import('../input.js');
  const { isAttended, perform, planOptionsOf, present } = await import('../run/perform.js');
  const { runPlan } = await import('../../../engine/commands/run-plan.js');
  const { copyMessage } = await import('../clipboard/deliver.js');
  const text = await readInput(file);
  const { base, keepGoing, strict, withPlan, prove } = flags;
  const report = await perform(flags, (options) =>
    runPlan(text, { ...options, ...planOptionsOf(flags, file), base, keepGoing, strict, withPlan, prove }),
  );
  present(isAttended(flags) ? await copyMessage(report) : report, flags);
}
