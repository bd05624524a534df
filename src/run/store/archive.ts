import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { unlessMissing } from '../../errors.js';
import { NO_MEMORY, readMemory } from '../../workspace/secrets/memory.js';
import { FILES, SECRETS_MEMORY, STATE_DIRECTORY } from '../../workspace/state-files.js';
import { FORMAT_VERSION } from '../events.js';
import { asOfRound } from '../progress/phase.js';
import { isVerified } from '../progress/reasons-against.js';
import type { RunState } from '../state.js';
import { LOG_FILE } from './event-log.js';
import { makeStateFolder, saveStateFile, statePath } from './state-directory.js';

const NOT_IN_A_NAME = /[-:]|\.\d+/g;

/** A name that sorts by time, such as `20260131T090000Z-1a2b`. */
export function newRunId(): string {
  return `${new Date().toISOString().replace(NOT_IN_A_NAME, '')}-${randomBytes(2).toString('hex')}`;
}

export function archivePath(id: string): string {
  return `${STATE_DIRECTORY}/archive/${id}`;
}

/**
 * Moves an ended run to the archive. The completion record is written last, so a call that was killed is finished by
 * the next. The log also stays in place until a new run replaces it, so that `status` can say how this one ended.
 */
export async function archiveRun(root: string, state: RunState): Promise<void> {
  const record = `archive/${state.id}/completion.json`;
  if (existsSync(statePath(root, record))) return;
  // Only a stepwise run's snapshots can hold work that is nowhere else, and only the latest run's diff is shown.
  const isReplaced = state.ended?.how === 'replaced';
  if (!state.origin && isReplaced) await rm(statePath(root, FILES.snapshots), { recursive: true, force: true });
  const folder = await moveToArchive(root, state.id, [...Object.values(FILES), SECRETS_MEMORY]);
  await copyFile(statePath(root, LOG_FILE), path.join(folder, LOG_FILE));
  // Between runs, git alone says what is ignored.
  const { values } = readMemory(root, `archive/${state.id}/${SECRETS_MEMORY}`);
  await saveStateFile(root, SECRETS_MEMORY, JSON.stringify({ ...NO_MEMORY, values }));
  await saveStateFile(root, record, `${JSON.stringify(completionOf(state), null, 2)}\n`);
}

/** Moves a run whose log cannot be read to the archive, as it is. */
export async function archiveDamagedRun(root: string, id: string): Promise<void> {
  await moveToArchive(root, id, [...Object.values(FILES), LOG_FILE]);
}

async function moveToArchive(root: string, id: string, names: string[]): Promise<string> {
  const folder = await makeStateFolder(root, `archive/${id}`);
  const waiting = names.filter((name) => !existsSync(path.join(folder, name)));
  for (const name of waiting) await rename(statePath(root, name), path.join(folder, name)).catch(unlessMissing);
  return folder;
}

function completionOf(run: RunState) {
  const { id, ended, earlierRounds, round } = run;
  const rounds = [...earlierRounds, round];
  const lastVerdict = ended?.how === 'accepted' ? 'ACCEPT' : null;
  return {
    formatVersion: FORMAT_VERSION,
    id,
    outcome: ended?.how,
    forced: ended?.forced,
    endedAt: new Date().toISOString(),
    goal: rounds[0]?.plan.goal,
    rounds: rounds.map((each, index) => ({
      goal: each.plan.goal,
      verified: isVerified(asOfRound(run, each)),
      verdict: each === round ? lastVerdict : rounds[index + 1]?.verdictBefore,
    })),
  };
}
