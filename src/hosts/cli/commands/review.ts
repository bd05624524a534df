import { type Command, Option } from 'commander';
import { type JsonFlag, jsonOption, noProveOption, type ProofFlag, proveOption } from '../options.js';
import { print } from '../output.js';

interface Flags extends JsonFlag, ProofFlag {
  note?: string;
  recheck?: boolean;
  withPlan?: boolean;
  stdout?: boolean;
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('write .ai-review/review.md, and copy it')
    .option('--note <text>', 'something to tell the reviewer, shown as a claim')
    .option('--recheck', 'run the checks of finished steps again')
    .addOption(proveOption())
    .addOption(noProveOption())
    .option('--with-plan', 'for a new chat: add the plan, the earlier findings and the diff of all rounds')
    .addOption(new Option('--stdout', 'print the review, and do not copy it').conflicts('json'))
    .addOption(jsonOption())
    .action(review);
}

async function review(flags: Flags): Promise<void> {
  const { perform, present } = await import('../run/perform.js');
  const { buildReview } = await import('../../../engine/commands/build-review.js');
  const { copyMessage } = await import('../clipboard/deliver.js');
  const { note, recheck, withPlan, prove } = flags;
  const report = await perform(flags, (options) => buildReview({ ...options, note, recheck, withPlan, prove }));
  if (!flags.stdout) return present(await copyMessage(report), flags);
  print(report.markdown);
  present(report, flags, process.stderr);
}
