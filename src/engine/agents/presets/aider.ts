import { stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { foldersUpToRepository } from '../../../checks/process/repository-folders.js';
import { findOutage } from '../agent-failure.js';
import type { AgentPreset, Assignment, Launch, Trouble } from './preset.js';

const NO_GIT_CHANGES = ['--no-auto-commits', '--no-dirty-commits', '--no-gitignore'];
/** --yes-always would also agree to whatever these offer. */
const NO_OFFERS = [
  '--no-suggest-shell-commands',
  '--no-detect-urls',
  '--no-analytics',
  '--no-check-update',
  '--no-show-release-notes',
];
const API_ERROR = /^litellm\.(\w+):/m;

export const aider: AgentPreset = { launch, findTrouble };

async function launch({ markdown, files, cwd, scratch }: Assignment): Promise<Launch> {
  const packetFile = path.join(scratch, 'packet.md');
  await writeFile(packetFile, markdown + explainPaths(cwd));
  return {
    args: [
      ...['--message-file', packetFile, '--yes-always', ...NO_GIT_CHANGES, ...NO_OFFERS, '--no-pretty'],
      // Aider's history and the cache of its repository map would count as changes outside the step.
      ...['--chat-history-file', path.join(scratch, 'chat.md'), '--input-history-file', path.join(scratch, 'input')],
      ...['--map-tokens', '0'],
      // By itself it reads only tracked files, and would edit one that an earlier step made without seeing it.
      ...(await existingFiles(files, cwd)).flatMap((file) => ['--file', file]),
    ],
    // --yes-always opens each URL in an error message. This "browser" does nothing.
    env: { BROWSER: 'true' },
    input: '',
  };
}

/** Aider's paths start at the root of the repository, wherever it is started. */
function explainPaths(cwd: string): string {
  const folder = path.relative(foldersUpToRepository(cwd)?.at(-1) ?? cwd, cwd).replaceAll(path.sep, '/');
  return folder && `\nThe paths above start in \`${folder}/\`. Put that folder before each path that you edit.\n`;
}

/** Aider would create a file that is missing, and refuses a folder. */
async function existingFiles(files: string[], cwd: string): Promise<string[]> {
  const paths = files.map((file) => path.resolve(cwd, file));
  const stats = await Promise.all(paths.map((file) => stat(file).catch(() => undefined)));
  return paths.filter((_, index) => stats[index]?.isFile());
}

/** Aider exits 0 when it gives up on the model. Each answer is followed by a count of tokens, so a later error is final. */
function findTrouble({ stdout }: { stdout: string }): Trouble | undefined {
  const sinceLastAnswer = stdout.slice(stdout.lastIndexOf('\nTokens: ') + 1);
  const error = API_ERROR.exec(sinceLastAnswer);
  if (!error) return undefined;
  return findOutage(sinceLastAnswer.slice(error.index)) ?? { cause: `gave up after ${error[1]}`, isOut: false };
}
