import { findRepository } from '../../workspace/git/repository.js';
import type { RunState } from '../state.js';
import { readOpenRun } from '../store/open-run.js';
import { type Config, configSchema, readConfig } from './config.js';

/** The config as it was when the run began, so that no plan or executor can loosen its own run. */
export async function configOfRun({ settings }: RunState, root: string): Promise<Config> {
  return settings.config ? configSchema.parse(settings.config) : readConfig(root);
}

/** The config of the run that is under way. Finished work that was only checked is none: any plan starts a new run. */
export function configInForce(state: RunState | null | undefined, directory: string): Promise<Config> {
  return state?.ended === null && state.round.stepwise ? configOfRun(state, directory) : readConfig(directory);
}

/** The same, for a caller that has not read the run. */
export async function readConfigInForce(directory: string): Promise<Config> {
  const { root } = await findRepository(directory);
  return configInForce(await readOpenRun(root), directory);
}
