import { type Command, Option } from 'commander';
import { type PlanFlags, type ProofFlag, proveOption, withPlanOptions } from '../options.js';

interface Flags extends PlanFlags, ProofFlag {
  base?: string;
  keepGoing?: boolean;
  strict?: boolean;
  withPlan?: boolean;
  format?: 'text' | 'github';
}

export function addRun(program: Command): void {
  withPlanOptions(program.command('run'))
    .description("the work is done: run the plan's checks and write the review")
    .argument('<plan>', 'the file of the plan, or - for standard input')
    .option('--base <revision>', 'judge the work since the merge base with this (default: what is not committed)')
    .option('--keep-going', 'go on after a failed step')
    .option('--strict', 'exit 1 unless the work is verified')
    .option('--with-plan', 'put the plan in the review')
    .addOption(proveOption())
    .addOption(
      new Option('--format <format>', 'github adds annotations and a job summary')
        .choices(['text', 'github'])
        .conflicts('json'),
    )
    .action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { readInput } = await import('../input.js');
  const { isAttended, perform, planOptionsOf, present } = await import('../run/perform.js');
  const { runPlan } = await import('../../../engine/commands/run-plan.js');
  const { copyMessage } = await import('../clipboard/deliver.js');
  const github = flags.format === 'github' ? await import('../run/github.js') : undefined;
  const text = await readInput(file).catch(github?.annotateError);
  const { base, keepGoing, strict, withPlan, prove } = flags;
  const report = await perform(flags, (options) =>
    runPlan(text, { ...options, ...planOptionsOf(flags, file), base, keepGoing, strict, withPlan, prove }),
  ).catch(github?.annotateError);
  present(isAttended(flags) ? await copyMessage(report) : report, flags);
  await github?.reportToGitHub(report, { file: file === '-' ? undefined : file, text });
}
