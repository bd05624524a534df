import { type Command, Option } from 'commander';
import { collect } from '../options.js';
import type { ValidateFlags } from '../validate/validate-inputs.js';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check documents without running anything')
    .argument('<paths...>', 'files, folders, or - for standard input')
    .option('--strict', 'treat warnings as errors')
    .option('--template', "allow placeholders, and check an architect's sheet by the documents that it shows")
    .option('--rule <file>', 'also run the lint rules of this JavaScript module; may be repeated', collect)
    .addOption(
      new Option('--format <format>', 'how to report').choices(['text', 'json', 'github', 'sarif']).default('text'),
    )
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .action(async (paths: string[], flags: ValidateFlags) => {
      const { validateInputs } = await import('../validate/validate-inputs.js');
      process.exitCode = await validateInputs(paths, flags);
    });
}
