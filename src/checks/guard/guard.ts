import type fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findHooks } from '../../workspace/git/hooks.js';
import { within } from '../../workspace/git/paths.js';
import type { Repository } from '../../workspace/git/repository.js';
import { listGit } from '../../workspace/git/run-git.js';
import { readCommandLine } from '../shell/command-line.js';
import { unwrap } from '../shell/invocation.js';
import { type ChangedPath, listChangedPaths, type Start } from './changed-paths.js';
import { describeLoss, isHook, realPathOf, type Surroundings } from './lost-files.js';
import { readProjectScript } from './project-scripts.js';
import { removesEverything } from './removals.js';
import { findCommandRisk } from './risk.js';

/** A command, or an edit, that waits for a person: it is irreversible or reaches outside the repository. */
export interface Risk {
  command: string;
  reason: string;
}

/** Where commands will run. */
type GuardedPlace = {
  repository: Repository;
  /** From the root. */
  workdir: string;
  env?: Record<string, string> | undefined;
  /** False where no snapshot is taken first, so that even a tracked file's changes would be lost. */
  canUndo?: boolean;
  /** When the run's own commands ran, in milliseconds since 1970. The files that they made need no question. */
  periods?: [number, number][] | undefined;
};

const VERBS = { removes: 'removes', overwrites: 'overwrites', touches: 'changes' };
const MOST_SCRIPTS = 50;
/** Git's bash writes `C:\` as `/c/`. */
const DRIVE = /^\/([a-z])(?=\/)/;

/** What a person must approve among commands, and among the paths that are to be edited. It runs and changes nothing. */
export async function findRisks(place: GuardedPlace, commands: string[], edited: string[] = []): Promise<Risk[]> {
  const { root } = place.repository;
  const folder = path.join(root, place.workdir);
  // `$null` is PowerShell's name for the null device.
  const variables = { HOME: os.homedir(), null: '/dev/null', ...process.env, ...place.env };
  const start = { root: withSlashes(root), folder: withSlashes(folder), variables };
  const readings = [...new Set(commands)].map((command) => {
    const parts = readCommandLine(command);
    return {
      command,
      risk: findCommandRisk(command, parts),
      changes: listChangedPaths(parts, followingScripts(start)),
    };
  });
  const changes = readings.flatMap((reading) => reading.changes).filter(({ absolute }) => absolute !== '/dev/null');
  const hooks = changes.length + edited.length > 0 ? await findHooks(place.repository) : [];
  const around = { ...place.repository, hooks: hooks.map((hook) => realPathOf(hook)) };
  const files = changes.length > 0 ? { ...around, ...(await lookAtFiles(place)) } : undefined;

  const risks = readings.flatMap(({ command, risk, changes }) => {
    const reason = risk ?? (files && changes.map((change) => describeChange(change, files)).find(Boolean));
    return reason ? { command, reason } : [];
  });
  const editedHooks = [...new Set(edited)].filter((file) => isHook(realPathOf(path.join(folder, file)), around.hooks));
  return [...risks, ...editedHooks.map((file) => ({ command: `edit ${file}`, reason: 'git runs it as a hook' }))];
}

/** Of the project's own scripts, only the removals of known paths count. The rest is their everyday work. */
function followingScripts(start: Start, seen = new Set<string>()): Start {
  const follow: Start['follow'] = ({ words }, folder) => {
    const script = readProjectScript(unwrap(words), folder, words);
    if (script === '' || seen.has(folder + script) || seen.size > MOST_SCRIPTS) return [];
    const inner = followingScripts({ ...start, folder }, seen.add(folder + script));
    const changes = listChangedPaths(readCommandLine(script), inner);
    return changes.filter(
      ({ effect, path, absolute }) =>
        effect === 'removes' && absolute !== null && !(path.includes('$') && absolute.includes('*')),
    );
  };
  return { ...start, follow };
}

async function lookAtFiles({ repository, periods = [], canUndo = true }: GuardedPlace) {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const isInPeriod = (time: number) => periods.some(([from, to]) => from <= time && Math.floor(time) <= to);
  return {
    canUndo,
    isIgnored: within(await listGit({ cwd: repository.root }, args)),
    isMadeByRun: ({ birthtimeMs, mtimeMs }: fs.Stats) => isInPeriod(birthtimeMs) && isInPeriod(mtimeMs),
  };
}

function describeChange(change: ChangedPath, around: Surroundings): string | null {
  const { program, effect, absolute } = change;
  if (absolute === null)
    return effect === 'touches' ? null : `${program} ${effect} ${change.path}, which may be outside the repository`;
  if (removesEverything(change, withSlashes(around.root))) return `${program} removes everything in the repository`;
  const loss = describeLoss(change, process.platform === 'win32' ? absolute.replace(DRIVE, '$1:') : absolute, around);
  return loss && `${program} ${VERBS[effect]} ${loss}`;
}

function withSlashes(file: string): string {
  return file.replaceAll(path.sep, '/');
}
