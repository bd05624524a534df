import { type Command, Option } from 'commander';
import { collect, jsonOption, noProveOption, type PlanFlags, type ProofFlag, proveOption } from '../options.js';
import { print } from '../output.js';

interface Flags extends PlanFlags, ProofFlag {
  base?: string;
  goal?: string;
  check?: string[];
  note?: string;
  recheck?: boolean;
  withPlan?: boolean;
  stdout?: boolean;
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('write .ai-review/review.md, and copy it')
    .option('--base <revision>', 'with no plan: review the work since the merge base with this')
    .option('--goal <text>', "with --base: what the work is for (default: the commits' messages)")
    .option('--check <command>', 'with --base: a command that must succeed; may be repeated', collect)
    .option('--allow-risky', 'with --base: allow checks that are irreversible or reach outside')
    .option('--note <text>', 'something to tell the reviewer, shown as a claim')
    .option('--recheck', 'run the checks of finished steps again')
    .addOption(proveOption())
    .addOption(noProveOption())
    .option('--with-plan', 'for a new chat: add the plan, the earlier findings and the diff of all rounds')
    .addOption(new Option('--stdout', 'print the review, and do not copy it').conflicts('json'))
    .addOption(jsonOption())
    .action(review);
}

async function review(flags: Flags, command: Command): Promise<void> {
  const { base, goal, check: checks, note, recheck, withPlan, prove } = flags;
  if (base === undefined && (goal !== undefined || checks || flags.allowRisky)) {
    command.error('error: --goal, --check and --allow-risky need --base <revision>, such as --base main');
  }
  const { perform, planOptionsOf, present } = await import('../run/perform.js');
  const { copyMessage } = await import('../clipboard/deliver.js');
  const report = await perform(flags, async (options) => {
    if (base === undefined) {
      const { buildReview } = await import('../../../engine/commands/build-review.js');
      return buildReview({ ...options, note, recheck, withPlan, prove });
    }
    const { reviewBranch } = await import('../../../engine/commands/review-branch.js');
    return reviewBranch({ ...options, ...planOptionsOf(flags), base, goal, checks, note, prove });
  });
  if (!flags.stdout) return present(await copyMessage(report), flags);
  if (report.markdown) print(report.markdown);
  present(report, flags, process.stderr);
}
