import type { Command } from 'commander';
import { type MessageFlags, withMessageOptions } from '../options.js';
import type { Reply } from '../run/questions.js';

export function addLoad(program: Command): void {
  withMessageOptions(program.command('load'))
    .description("take the architect's message: a plan, a verdict, a fix plan or questions")
    .argument('[file]', 'its file, or - for standard input (default: the clipboard)')
    .action(load);
}

async function load(file: string | undefined, flags: MessageFlags): Promise<void> {
  const { readInput } = await import('../input.js');
  const { isAttended, perform, planOptionsOf, present } = await import('../run/perform.js');
  const { loadMessage } = await import('../../../engine/commands/load-message.js');
  const { readClipboard } = await import('../clipboard/clipboard.js');
  const { copyMessage } = await import('../clipboard/deliver.js');
  const text = await (file === undefined ? readClipboard() : readInput(file));
  const { settleQuestions } = await import('../run/questions.js');
  const loadWith = (reply?: Reply) =>
    perform(flags, (options) =>
      loadMessage(text, { ...options, ...planOptionsOf(flags, file), force: flags.force, ...reply }),
    );
  const report = await settleQuestions(await loadWith(), flags, loadWith);
  present(file === undefined || isAttended(flags) ? await copyMessage(report) : report, flags);
}
