import { findProjectCommands } from '../../ask/commands/project-commands.js';
import { openProject } from '../../ask/project.js';
import type { Plan } from '../../documents/plan/schema.js';
import { PlanrelayError } from '../../errors.js';
import { readConfig } from '../../run/config/config.js';
import type { Branch } from '../../run/stored-values.js';
import { printable, printableLine } from '../../text/printable.js';
import { hasWorkSince, readMessagesSince } from '../../workspace/git/history/branch.js';
import { inspectBranch } from '../loading/branch.js';
import { messageOfOwnPlan } from '../loading/read-message.js';
import type { PlanOptions, ProofOptions } from '../options.js';
import { serve } from '../serve.js';
import { type Session, withSession } from '../session.js';
import type { MaybeReviewReport } from './build-review.js';
import { checkOptions, wrongArgument } from './check-options.js';
import { reviewFinishedWork } from './run-plan.js';

export interface ReviewBranchOptions extends Omit<PlanOptions, 'file' | 'workdir'>, ProofOptions {
  /** The work starts at the merge base of this revision and HEAD. */
  base: string;
  /** What the work is for. Default: the messages of its commits. */
  goal?: string | undefined;
  /** Commands that must succeed, beside the config's `checks`. They run at the repository root. */
  checks?: string[] | undefined;
  /** The author's own words. The review shows them as a claim. */
  note?: string | undefined;
}

const MOST_MESSAGES = 50;

/** Reviews a branch and its uncommitted work with no plan. A fix plan in the reply starts round 2. */
export async function reviewBranch(options: ReviewBranchOptions): Promise<MaybeReviewReport> {
  checkOptions(options, ['base', 'goal', 'checks', 'note', 'timeout']);
  const { base, checks = [], note, prove = true } = options;
  if (typeof base !== 'string') throw wrongArgument('base', 'a git revision', base);
  return withSession(options, async (session) => {
    const branch = await inspectBranch(session, base);
    if (!(await hasWorkSince(session.repository, branch.commit))) {
      throw new PlanrelayError('USAGE', `there is nothing to review: no file has changed since "${base}"`, {
        hint: 'check out the branch with the work, or give an earlier base, such as HEAD~1',
      });
    }
    const plan = planOf(options.goal ?? (await describeCommits(session, branch)), base, checks);
    const message = await messageOfOwnPlan(session.repository, plan, options);
    const offeredChecks = checks.length === 0 ? await findChecks(session) : undefined;
    const loaded = await serve(session, { type: 'load', message, finished: { branch: { ...branch, offeredChecks } } });
    return reviewFinishedWork(session, { loaded, diagnostics: [] }, { note: note?.trim(), prove });
  });
}

/** The checks are its Final acceptance, so that all of them run after one has failed, and again in later rounds. */
function planOf(goal: string, base: string, checks: string[]): Plan {
  return {
    goal: printable(goal.replaceAll('\r\n', '\n')).trim(),
    context: '',
    doNot: [],
    steps: [{ title: `The work since ${printableLine(base)}`, files: null, change: 'It is done already.', verify: [] }],
    finalAcceptance: [...new Set(checks.map((check) => check.trim()))].map((command) => ({
      command,
      expected: 'exit 0',
    })),
    stopConditions: [],
  };
}

async function describeCommits({ repository }: Session, { commit }: Branch): Promise<string> {
  const messages = await readMessagesSince(repository, commit);
  const more = messages.length > MOST_MESSAGES ? [`And ${messages.length - MOST_MESSAGES} more commits.`] : [];
  const goal = [...messages.slice(0, MOST_MESSAGES), ...more].join('\n\n').trim();
  return goal || 'No goal was given, and no commit message tells it.';
}

async function findChecks({ root, options }: Session): Promise<string[]> {
  const { onlyIn } = options;
  const { commands } = findProjectCommands(await openProject(root, onlyIn), onlyIn ?? '', await readConfig(root));
  // A comment after the command tells a chat what the script does.
  return commands.map((command) => command.split('  # ')[0] ?? command);
}
