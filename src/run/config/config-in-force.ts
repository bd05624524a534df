import { findRepository } from '../../workspace/git/repository.js';
import { runUnderway } from '../progress/phase.js';
import type { RunState } from '../state.js';
import { readOpenRun } from '../store/open-run.js';
import { type Config, configSchema, readConfig } from './config.js';

/** The config as it was when the run began, so that no plan or executor can loosen its own run. */
export async function configOfRun({ settings }: RunState, root: string): Promise<Config> {
  return settings.config ? configSchema.parse(settings.config) : readConfig(root);
}

/** The config of the run that is under way. */
export function configInForce(state: RunState | null | undefined, directory: string): Promise<Config> {
  const run = runUnderway(state);
  return run ? configOfRun(run, directory) : readConfig(directory);
}

/** The same, for a caller that has not read the run. */
export async function readConfigInForce(directory: string): Promise<Config> {
  const { root } = await findRepository(directory);
  return configInForce(await readOpenRun(root), directory);
}
