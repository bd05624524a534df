import { createHash } from 'node:crypto';
import { lstat, mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, PlanrelayError, unlessMissing } from '../../errors.js';
import { repositoryPath } from '../../workspace/git/repository-path.js';
import { isPrivatePath } from '../../workspace/state-files.js';

/** `kept`: the user changed the file. `refused`: a symlink on the way leads out of the project's files, or nowhere. */
export type InstallOutcome = 'installed' | 'upgraded' | 'unchanged' | 'kept' | 'refused';

/** `path` starts at the root of the repository. For the user's own copy it is absolute. */
export type InstalledFile = { path: string; outcome: InstallOutcome };

/** Together these reach OpenCode, Claude Code, Codex, Gemini CLI and Cursor. */
const SKILL_PATHS = ['.agents/skills/plan-executor/SKILL.md', '.claude/skills/plan-executor/SKILL.md'];

/** The last line of an installed file holds a hash of the rest, so any clone can tell whether the user changed it. */
const STAMP_LINE = /\n<!-- installed by planrelay init: [\da-f]+ -->\n$/;

/** Installs `skill` under `root` where agents look for it. A file that the user changed is never overwritten. */
export async function installSkill(root: string, skill: string, { global = false } = {}): Promise<InstalledFile[]> {
  const results = [];
  for (const name of SKILL_PATHS) {
    const file = global ? path.join(root, name) : name;
    const outcome = await install(root, name, withLineFeeds(skill), global).catch((cause: unknown) => {
      const hint = `make ${path.dirname(file)} a folder that you can write to, then run \`planrelay init${global ? ' --global' : ''}\``;
      throw new PlanrelayError('IO', `cannot install ${file}: ${messageOf(cause)}`, { hint, cause });
    });
    results.push({ path: file, outcome });
  }
  return results;
}

async function install(root: string, name: string, skill: string, global: boolean): Promise<InstallOutcome> {
  const file = path.join(root, name);
  const real = await findRealStart(file);
  // A clone can bring symlinks with it. Those in the home folder are the user's own.
  if (real === undefined || !(global || isProjectFile(await realpath(root), real))) return 'refused';
  const current = await readFile(file, 'utf8').then(withLineFeeds, unlessMissing);
  if (current === skill || current === stamped(skill)) return 'unchanged';
  if (current !== undefined && current !== stamped(current.replace(STAMP_LINE, ''))) return 'kept';
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, stamped(skill));
  return current === undefined ? 'installed' : 'upgraded';
}

/** Where the longest part of the path that exists really is; `undefined` for a symlink that leads nowhere. */
async function findRealStart(file: string): Promise<string | undefined> {
  const exists = await lstat(file).catch(unlessMissing);
  return exists ? realpath(file).catch(unlessMissing) : findRealStart(path.dirname(file));
}

function isProjectFile(root: string, file: string): boolean {
  const fromRoot = repositoryPath(root, file);
  return fromRoot !== null && !isPrivatePath(fromRoot);
}

function stamped(text: string): string {
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 16);
  return `${text}\n<!-- installed by planrelay init: ${hash} -->\n`;
}

/** git may have checked the file out with CRLF, which is no change by the user. */
function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', '\n');
}
