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
import { ask } from './ask.js';

interface Flags extends PlanFlags, AgentFlags, ProofFlag {
  instructions?: boolean;
}

export function addLoop(program: Command): void {
  withSettings(withAgentOptions(program.command('loop')))
    .description('watch the clipboard, and carry out each plan that you copy and approve')
    .argument('[goal]', 'start a job: copy the request for a plan first, as ask does')
    .argument('[files...]', 'what to attach to that request')
    .option('--instructions', "start the request with the architect's sheet, which a new chat needs once")
    .addOption(proveOption())
    .addOption(noProveOption())
    .action(loop);
}

async function loop(goal: string | undefined, files: string[], flags: Flags): Promise<void> {
  const { findExecutor } = await import('../run/agent.js');
  const { perform, planOptionsOf } = await import('../run/perform.js');
  const { relayRounds } = await import('../run/watch.js');
  const executor = await findExecutor(flags);
  if (!atTerminal()) {
    throw new PlanrelayError('USAGE', 'loop asks before it runs a plan, so it needs a terminal', {
      hint: 'run it in a terminal, or use `planrelay apply <plan>` or `planrelay drive <plan>`',
    });
  }
  if (goal !== undefined)
    await ask(goal, files, { find: true, instructions: flags.instructions }, '. planrelay is watching for it');
  await perform(flags, (options) =>
    relayRounds(
      {
        ...options,
        ...planOptionsOf(flags),
        executor,
        agentTimeout: flags.agentTimeout,
        prove: flags.prove,
      },
      { hasAsked: goal !== undefined },
    ),
  );
}
