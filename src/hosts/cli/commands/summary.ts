import type { Command } from 'commander';
import { type JsonFlag, jsonOption } from '../options.js';
import { print, printJson } from '../output.js';

interface Flags extends JsonFlag {
  pr?: boolean;
  html?: boolean;
}

export function addSummary(program: Command): void {
  program
    .command('summary')
    .description('print a commit message for the open or latest run')
    .option('--pr', "print a pull request's text, with the evidence")
    .option('--html', 'print one web page, with the evidence and the diff')
    .addOption(jsonOption())
    .action(summary);
}

/** Standard output holds the text alone, so that it can be piped to git. */
async function summary(flags: Flags): Promise<void> {
  const { perform } = await import('../run/perform.js');
  const { defuseCommands } = await import('../workflow-commands.js');
  const { summarizeRun } = await import('../../../engine/commands/summarize-run.js');
  const result = await perform(flags, (options) => summarizeRun({ ...options, pr: flags.pr, html: flags.html }));
  if (flags.json) return printJson(result);
  print(defuseCommands(result.text));
  for (const notice of result.notices) print(defuseCommands(`note: ${notice}`), process.stderr);
}
