import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { findRisks, type Risk } from '../../checks/guard/guard.js';
import { readEdits } from '../../documents/edits/reading/read-edits.js';
import { commandsIn } from '../../documents/edits/step-commands.js';
import type { Check, Plan, Step } from '../../documents/plan/schema.js';
import { configInForce } from '../../run/config/config-in-force.js';
import { withProjectChecks } from '../../run/owed/project-checks.js';
import { readOpenRun } from '../../run/store/open-run.js';
import type { Repository } from '../../workspace/git/repository.js';
import type { PlanOptions } from '../options.js';
import { withRepository } from '../session.js';
import { findPathsBeyond } from './beyond-folder.js';
import { freezeSettings } from './settings.js';

/** Every command of the plan, in the order in which they run. */
export function commandsOf({ steps, finalAcceptance }: Plan): string[] {
  const ofChecks = (checks: Check[]) => checks.flatMap(({ command }) => command ?? []);
  return [...steps.flatMap((step) => [...commandsIn(step), ...ofChecks(step.verify)]), ...ofChecks(finalAcceptance)];
}

/** What a person must approve before a plan may run, in the open run or in a new one. */
export async function risksOf(repository: Repository, plan: Plan, options: PlanOptions): Promise<Risk[]> {
  const { root } = repository;
  const run = await readOpenRun(root);
  const settings = run?.round.stepwise ? run.settings : await freezeSettings(root, options);
  const { workdir, env } = settings;
  // The config's checks are approved once, for the whole run.
  const commands = commandsOf(run?.round.stepwise ? plan : withProjectChecks(plan, settings));
  const edited = plan.steps.flatMap((step) => pathsOf(step, path.join(root, workdir)));
  const risks = await findRisks({ repository, workdir, env, periods: run?.checkPeriods }, commands, edited);
  return [...risks, ...findPathsBeyond(repository, workdir, commandsOf(plan))];
}

/** The same for commands that run in `cwd` apart from any plan, and so with no undo. */
export function risksIn(commands: string[], cwd: string): Promise<Risk[]> {
  return withRepository({ cwd }, async (repository) => {
    const { root } = repository;
    const run = await readOpenRun(root);
    const { env } = await configInForce(run, root);
    const workdir = path.relative(root, realpathSync(cwd));
    return findRisks({ repository, workdir, env, periods: run?.checkPeriods, canUndo: false }, commands);
  });
}

/** The paths that a step's code edits, and those that an executor may. */
function pathsOf(step: Step, folder: string): string[] {
  const { edits } = readEdits(step, (file) => existsSync(path.join(folder, file)));
  const named = edits.flatMap((edit) => [...('path' in edit ? [edit.path] : []), ...('to' in edit ? [edit.to] : [])]);
  return [...named, ...(step.files ?? [])];
}
