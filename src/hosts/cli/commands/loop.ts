import type { Command } from 'commander';
import { PlanrelayError } from '../../../errors.js';
import {
  type AgentFlags,
  noProveOption,
  type PlanFlags,
  type ProofFlag,
  proveOption,
  withAgentOptions,
  withSettings,
} from '../options.js';
import { atTerminal } from '../output.js';

export function addLoop(program: Command): void {
  withSettings(withAgentOptions(program.command('loop')))
    .description('watch the clipboard, and carry out each plan that you copy and approve')
    .addOption(proveOption())
    .addOption(noProveOption())
    .action(loop);
}

async function loop(flags: PlanFlags & AgentFlags & ProofFlag): Promise<void> {
  const { findExecutor } = await import('../run/agent.js');
  const { perform, planOptionsOf } = await import('../run/perform.js');
  const { relayRounds } = await import('../run/watch.js');
  const executor = await findExecutor(flags);
  if (!atTerminal()) {
    throw new PlanrelayError('USAGE', 'loop asks before it runs a plan, so it needs a terminal', {
      hint: 'run it in a terminal, or use `planrelay apply <plan>` or `planrelay drive <plan>`',
    });
  }
  await perform(flags, (options) =>
    relayRounds({
      ...options,
      ...planOptionsOf(flags),
      executor,
      agentTimeout: flags.agentTimeout,
      prove: flags.prove,
    }),
  );
}
