import type { Command } from 'commander';

export function addParse(program: Command): void {
  program
    .command('parse')
    .description('print a document as { kind, value, diagnostics } JSON')
    .argument('<file>', 'a markdown file, or - for standard input')
    .action(async (file: string) => {
      const { parseInput } = await import('../convert/parse-input.js');
      process.exitCode = await parseInput(file);
    });
}
