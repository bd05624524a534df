import { within } from '../git/paths.js';
import { inspectFiles, isHuge, listFolder, type WorkingFile } from '../git/working-files.js';
import { ignoredAmong, isIgnoreFile, matchIgnoreRules } from '../snapshots/ignore-rules.js';
import type { Workspace } from '../workspace.js';
import type { PointContents } from './point-contents.js';

type Situation = {
  current: PointContents;
  target: PointContents;
  /** The paths that the restore will write. */
  written: string[];
  mustStay: (path: string) => boolean;
};

const NESTED_GIT = /\/\.git(?:\/|$)/;

/** The files that have certainly appeared since the target, and that a restore therefore removes. */
export async function findNewFiles(workspace: Workspace, situation: Situation): Promise<WorkingFile[]> {
  const { current, target, written, mustStay } = situation;
  const wasUnsaved = within(target.unsaved);
  const isNew = (path: string) => !target.files.has(path) && !wasUnsaved(path) && !mustStay(path);

  const visible = [...current.files.keys()].filter(isNew);
  const undoneRules = new Set([...written, ...visible].filter(isIgnoreFile));
  const hidden = await listHiddenBy(workspace, undoneRules, current.unsaved.filter(isNew));
  const candidates = [...visible, ...hidden.filter(isNew)];
  // A file that the target's own rules ignore may be older than the target, and the user's.
  const ignoredThen = new Set(await ignoredAmong(workspace, target.files, candidates));
  const surplus = candidates.filter((path) => !ignoredThen.has(path));
  return inspectFiles(workspace.repository.root, surplus).filter(({ kind }) => kind === 'file' || kind === 'link');
}

/** The files, at or under `paths`, that one of `ruleFiles` hides. Repositories and huge files are passed over. */
async function listHiddenBy({ repository }: Workspace, ruleFiles: Set<string>, paths: string[]): Promise<string[]> {
  if (ruleFiles.size === 0) return [];
  const { root } = repository;
  const matches = await matchIgnoreRules({ cwd: root }, paths);
  const hidden = matches.filter(({ file }) => ruleFiles.has(file)).map(({ path }) => path);
  const files = inspectFiles(root, hidden).flatMap((file) =>
    file.kind === 'folder' ? listFolder(root, file.path) : [file],
  );
  const inRepository = within(files.flatMap(({ path }) => repositoryAround(path) ?? []));
  return files.filter((file) => !isHuge(file) && !inRepository(file.path)).map(({ path }) => path);
}

function repositoryAround(path: string): string | undefined {
  const match = NESTED_GIT.exec(path);
  return match ? path.slice(0, match.index) : undefined;
}
