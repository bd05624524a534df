import { existsSync } from 'node:fs';
import path from 'node:path';
import { findRisks, type Risk } from '../../checks/guard/guard.js';
import { readEdits } from '../../documents/edits/reading/read-edits.js';
import type { Plan, Step } from '../../documents/plan/schema.js';
import { foldEvents } from '../../run/fold/fold.js';
import { readLog } from '../../run/store/event-log.js';
import type { PlanOptions } from '../options.js';
import { withRepository } from '../session.js';
import { commandsOf } from './risks.js';
import { freezeSettings } from './settings.js';

/** What a person must approve before a plan may run, in the open run or in a new one. */
export function guardPlan(plan: Plan, options: PlanOptions): Promise<Risk[]> {
  return withRepository(options, async (repository) => {
    const { root } = repository;
    const state = foldEvents((await readLog(root, { mend: false })).events);
    const run = state?.ended === null ? state : undefined;
    const { workdir, env } = run?.round.stepwise ? run.settings : await freezeSettings(root, options);
    const edited = plan.steps.flatMap((step) => pathsOf(step, path.join(root, workdir)));
    return findRisks({ repository, workdir, env, periods: run?.checkPeriods }, commandsOf(plan), edited);
  });
}

/** The paths that a step's code edits, and those that an executor may. */
function pathsOf(step: Step, folder: string): string[] {
  const { edits } = readEdits(step, (file) => existsSync(path.join(folder, file)));
  const named = edits.flatMap((edit) => [...('path' in edit ? [edit.path] : []), ...('to' in edit ? [edit.to] : [])]);
  return [...named, ...(step.files ?? [])];
}
