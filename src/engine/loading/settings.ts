import { realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { PlanrelayError, unlessMissing } from '../../errors.js';
import { readConfig } from '../../run/config/config.js';
import type { Settings } from '../../run/events.js';
import type { Notice } from '../../run/notices/notice.js';
import { mapTexts } from '../../text/map-texts.js';
import { repositoryPath } from '../../workspace/git/repository-path.js';
import type { PlanOptions } from '../options.js';
import { maskerFor } from '../report/mask.js';

/** What holds for a whole run, so that an executor who edits the config changes no verdict. */
export async function freezeSettings(root: string, options: PlanOptions): Promise<Settings> {
  const config = await readConfig(root);
  const { timeout = config.timeout, cwd = '.', workdir: given } = options;
  const folder = given === undefined ? root : await realpath(path.resolve(cwd, given)).catch(unlessMissing);
  const workdir = folder !== undefined && (await stat(folder)).isDirectory() ? repositoryPath(root, folder) : null;
  if (workdir === null) {
    throw new PlanrelayError('USAGE', `${given} is not a folder in this repository`, {
      hint: "give the folder that the plan's paths start from",
    });
  }
  const { shell, env, runners, checks } = config;
  return {
    timeout,
    agentTimeout: config.agentTimeout,
    generated: config.generated,
    workdir,
    shell,
    env,
    runners,
    checks,
    config,
  };
}

/** The settings that change how a check runs or is read, for the person to see. */
export function describeSettings(root: string, { shell, env = {}, runners = [] }: Settings): Promise<Notice[]> {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const notices: Notice[] = [];
  if (shell) notices.push({ kind: 'shell-set', shell });
  if (variables.length > 0) notices.push({ kind: 'variables-set', variables });
  for (const { name, summary } of runners) notices.push({ kind: 'runner-set', name, summary });
  return mapTexts(notices, maskerFor(root));
}
