import fs from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { matchPaths } from '../../text/paths/path-patterns.js';
import { readContent } from '../gate/content.js';
import { parentsOf, within, withoutSlash } from '../git/paths.js';
import { isWorkingPath } from '../git/stored-values.js';
import { inspectFile, listEntries } from '../git/working-files.js';
import { type Workspace, withWorkspace } from '../workspace.js';
import { readLatest } from './latest-snapshot.js';
import { updateSnapshot } from './snapshot.js';
import { listFilesUnder } from './tree.js';

/** Under one planned folder or glob, no more entries than this are looked at where snapshots do not reach. */
const MOST_UNSEEN_ENTRIES = 2_000;
/** A larger file is known by its size and time. */
const MOST_BYTES_HASHED = 2 ** 20;
/** The first character of a planned path that may stand for others. */
const OPEN_PART = /[*?{<]|[@+!]\(/;

/**
 * A hash for each planned file that exists but is not in the latest snapshot: one that is ignored, huge, behind a
 * link, or inside another repository. `planned` are files, folders and globs, from the root. Take a snapshot first.
 */
export function fingerprintUnseen(workspace: Workspace, planned: string[]): Promise<Record<string, string>> {
  return withWorkspace(workspace, async () => {
    const { root } = workspace.repository;
    const { tree } = readLatest(workspace) ?? (await updateSnapshot(workspace));
    const fixedParts = [...new Set(planned.map(fixedPartOf))].filter((path) => path === '' || isWorkingPath(path));
    const starts = fixedParts.filter((path) => fs.existsSync(join(root, path)));
    if (starts.length === 0) return {};

    const seen = await listFilesUnder(workspace, tree, starts);
    const view = { root, files: new Set(seen), folders: new Set(['', ...seen.flatMap(parentsOf)]) };
    const [isPlanned, isExcluded] = [matchPaths(planned), within(workspace.exclude)];
    const unseen = starts.flatMap((start) => listUnseen(view, start)).filter((path) => isPlanned(path));
    const paths = [...new Set(unseen)].filter((path) => !isExcluded(path)).sort();
    return Object.fromEntries(paths.map((path) => [path, fingerprint(workspace, path)]));
  });
}

/** The file or folder under which all that a planned path can mean lies. */
function fixedPartOf(planned: string): string {
  const path = planned.replaceAll('\\', '/');
  const open = path.search(OPEN_PART);
  const fixed = withoutSlash(posix.normalize(open < 0 ? path : path.slice(0, path.lastIndexOf('/', open) + 1)));
  return fixed === '.' ? '' : fixed;
}

type View = { root: string; files: Set<string>; folders: Set<string> };

/** An ignored folder beside files that snapshots do see, such as `__pycache__`, is not what the plan means. */
function listUnseen({ root, files, folders }: View, start: string): string[] {
  if (!fs.statSync(join(root, start)).isDirectory()) return isPlainSeen(root, files, start) ? [] : [start];
  const unseen: string[] = [];
  const queue = [start];
  let entriesLeft = MOST_UNSEEN_ENTRIES;
  for (const folder of queue) {
    const isSeen = folders.has(folder);
    if (!isSeen && entriesLeft <= 0) continue;
    for (const entry of listEntries(root, folder) ?? []) {
      if (entry.name === '.git') continue;
      const path = posix.join(folder, entry.name);
      if (entry.isDirectory()) {
        const isMeant = !isSeen || folders.has(path) || fs.existsSync(join(root, path, '.git'));
        if (isMeant && (folders.has(path) || entriesLeft-- > 0)) queue.push(path);
      } else if (!files.has(path) && entriesLeft-- > 0) unseen.push(path);
    }
  }
  return unseen;
}

/** Of a link, a snapshot holds only where it leads. */
function isPlainSeen(root: string, files: Set<string>, path: string): boolean {
  return files.has(path) && inspectFile(root, path).kind === 'file';
}

function fingerprint(workspace: Workspace, path: string): string {
  const absolute = join(workspace.repository.root, path);
  if (!fs.existsSync(absolute)) return 'absent';
  const real = fs.realpathSync(absolute);
  const file = inspectFile(dirname(real), basename(real));
  if (file.kind === 'file' && file.size > MOST_BYTES_HASHED) return `${file.size} ${fs.statSync(real).mtimeMs}`;
  const content = readContent(workspace, file, dirname(real));
  return content ? `${content.mode} ${content.id}` : file.kind;
}
