import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Config, configSchema, readConfig } from '../../run/config/config.js';
import { CONFIG_FILE } from '../../run/config/config-file.js';
import type { Branch } from '../../run/stored-values.js';
import { findMergeBase, findPathAt, readFileAt } from '../../workspace/git/history/branch.js';
import { ignoredFiles, resolveRevision } from '../../workspace/git/repository.js';
import { repositoryPath } from '../../workspace/git/repository-path.js';
import { parseJson } from '../../workspace/git/stored-values.js';
import type { Session } from '../session.js';

/** With `checks`, these decide what a plan's checks are, how they run, and what counts as a pass. */
const JUDGING_KEYS = ['shell', 'env', 'runners', 'generated', 'lint', 'sectionNames', 'labelNames'] as const;

/** Where the work since `revision` starts, and what it has changed of the terms that it is judged by. */
export async function inspectBranch(session: Session, revision: string, planText?: string): Promise<Branch> {
  const commit = await findMergeBase(session.repository, revision);
  return {
    revision,
    commit,
    hasPlan: planText !== undefined,
    editedPlan: planText === undefined ? undefined : await findEditedPlan(session, { commit, revision }, planText),
    editedConfig: await findEditedConfig(session, commit),
  };
}

/** The base may have got the plan, or changed it, after the branch left. Either of its texts is the team's. */
async function findEditedPlan(
  session: Session,
  { commit, revision }: Pick<Branch, 'commit' | 'revision'>,
  text: string,
): Promise<string | undefined> {
  const { repository, options, messageFile } = session;
  // The path as it was given counts too, since the branch may have made it a link to a new file.
  const given = options.file && path.resolve(await realpath(options.cwd ?? '.'), options.file);
  const plain = (each: string) => each.replaceAll('\r\n', '\n').trim();
  const tip = (await resolveRevision(repository.root, revision)) ?? commit;
  for (const file of new Set([given && repositoryPath(repository.root, given), messageFile])) {
    if (!file) continue;
    const atStart = await readFileAt(repository, commit, await findPathAt(repository, commit, file));
    const agreed = [atStart, await readFileAt(repository, tip, file)].flatMap((each) => (each ? plain(each) : []));
    if (agreed.length > 0 && !agreed.includes(plain(text))) return file;
  }
  return undefined;
}

/** A config that git ignores is the person's own, and no part of the branch. */
async function findEditedConfig({ repository, root }: Session, commit: string): Promise<string[]> {
  const text = await readFileAt(repository, commit, CONFIG_FILE);
  if (text === undefined && (await ignoredFiles(repository, [CONFIG_FILE])).length > 0) return [];
  const before = configSchema.safeParse(parseJson(text?.trim() ?? '')).data ?? configSchema.parse({});
  return listLoosened(before, await readConfig(root));
}

/** The keys whose change may let worse work pass. A longer list of checks, or more time, cannot. */
export function listLoosened(before: Config, now: Config): string[] {
  const loses = (key: 'checks' | 'requiredSections') => before[key]?.some((each) => !now[key]?.includes(each));
  return [
    ...(['checks', 'requiredSections'] as const).filter(loses),
    ...JUDGING_KEYS.filter((key) => !isDeepStrictEqual(before[key], now[key])),
    ...(now.proveBudget < before.proveBudget ? ['proveBudget'] : []),
  ];
}
