import type { Command } from 'commander';
import { type JsonFlag, jsonOption } from '../options.js';

interface Flags extends JsonFlag {
  note?: string;
  retry?: boolean;
  skip?: boolean;
  expect?: string;
  waive?: string;
  adopt?: string[];
}

export function addNext(program: Command): void {
  program
    .command('next')
    .description('verify the current step, then show the next')
    .option('--note <text>', 'why a file outside the step changed, or what a manual check showed')
    .option('--retry', 'for the person: give a halted step three more attempts')
    .option('--skip', 'for the person: go on without this step')
    .option('--expect <result>', 'for the person: the right result for the failed check')
    .option('--waive <why>', 'for the person: go on without the failed check')
    .option('--adopt <paths...>', 'for the person: these are your own edits')
    .addOption(jsonOption())
    .action(next);
}

async function next(flags: Flags): Promise<void> {
  const { atTerminal } = await import('../output.js');
  const { deliver, performAndSettle } = await import('../run/perform.js');
  const { nextStep } = await import('../../../engine/commands/next-step.js');
  const { note, retry, skip, adopt, expect, waive } = flags;
  await deliver(
    await performAndSettle(flags, (options) =>
      nextStep({ ...options, note, retry, skip, adopt, expect, waive, attended: atTerminal() }),
    ),
    flags,
  );
}
