import { type Command, Option } from 'commander';
import {
  type AgentFlags,
  noProveOption,
  type PlanFlags,
  type ProofFlag,
  proveOption,
  withAgentOptions,
  withPlanOptions,
} from '../options.js';

interface Flags extends PlanFlags, ProofFlag, AgentFlags {
  decision?: string;
  apply?: boolean;
  jobs?: string;
}

export function addDrive(program: Command): void {
  withPlanOptions(withAgentOptions(program.command('drive')))
    .description('hand each step to an agent, verify it, and write the review')
    .argument('[plan]', 'the file of the plan or fix plan, or - for standard input (default: go on with the open run)')
    .option('--decision <text>', 'your answer to an agent that needed a decision')
    .option('--apply', "write the plan's own code, and call the agent only for prose and repairs")
    .option('--no-apply', 'give every step to the agent, whatever the config says')
    .addOption(new Option('--jobs <count>', 'how many independent steps run at once (default: 1)').choices(['1', '2']))
    .addOption(proveOption())
    .addOption(noProveOption())
    .action(drive);
}

async function drive(file: string | undefined, flags: Flags): Promise<void> {
  const { readInput } = await import('../input.js');
  const { chooseExecutor, driveOn, withTally } = await import('../run/agent.js');
  const { deliver, performAndSettle, planOptionsOf } = await import('../run/perform.js');
  const { drivePlan } = await import('../../../engine/commands/drive-plan.js');
  const executor = await chooseExecutor(flags);
  const text = file === undefined ? null : await readInput(file);
  const { agentTimeout, decision, apply, prove } = flags;
  const agent = { executor, agentTimeout, apply, prove, jobs: Number(flags.jobs ?? 1) };
  const report = await performAndSettle(
    flags,
    async (options) =>
      withTally(await drivePlan(text, { ...options, ...planOptionsOf(flags, file), ...agent, decision })),
    driveOn(agent),
  );
  await deliver(report, flags);
}
