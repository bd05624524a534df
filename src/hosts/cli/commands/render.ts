import type { Command } from 'commander';

export function addRender(program: Command): void {
  program
    .command('render')
    .description('write the JSON of a document, or a plan in any readable format, as standard markdown')
    .argument('<file>', 'a JSON or markdown file, or - for standard input')
    .action(async (file: string) => {
      const { renderInput } = await import('../convert/render-input.js');
      process.exitCode = await renderInput(file);
    });
}
