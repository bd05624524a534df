import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { readCommandLine } from '../../checks/shell/command-line.js';
import type { Repository } from '../../workspace/git/repository.js';
import { tryGit } from '../../workspace/git/run-git.js';

const HOME = /^(?:~|\$HOME|\$\{HOME\})(?=\/)/;
/** A word's parts, as in `--prefix=/a`, `-C/a`, `</a` and `PYTHONPATH=/a:/b`. */
const SEPARATOR = /(?:^|\s)-[a-zA-Z](?=[/~$])|[=\s'"<>;|&()]|:(?=[/~$])/;
const ENTERS_A_FOLDER = ['cd', 'pushd'];

/**
 * The other checkout that a command names by an absolute path: one of the same project, or any that it enters. Tools
 * such as pyenv and Homebrew live in repositories too, so merely naming a foreign one does not count.
 */
export async function findOtherCheckout({ root }: Repository, command: string): Promise<string | undefined> {
  const own = realpathSync(root);
  // The line as a whole also has the redirections, which are no words of a command.
  for (const { words, text } of [...readCommandLine(command), { words: [], text: command }]) {
    const parts = [...words, ...words.flatMap(splitWord), ...splitWord(text)];
    const named = new Set(parts.map((part) => part.replace(HOME, process.env.HOME ?? '~')).filter(path.isAbsolute));
    for (const checkout of new Set([...named].map(checkoutOf))) {
      if (checkout === undefined || checkout === own) continue;
      const isEntered = ENTERS_A_FOLDER.includes(words[0] ?? '') && !checkout.startsWith(`${own}${path.sep}`);
      if (isEntered || (await shareHistory(own, checkout))) return checkout;
    }
  }
  return undefined;
}

function splitWord(word: string): string[] {
  return word.split(SEPARATOR);
}

function checkoutOf(file: string): string | undefined {
  if (existsSync(path.join(file, '.git'))) return realpathSync(file);
  const parent = path.dirname(file);
  return parent === file ? undefined : checkoutOf(parent);
}

async function shareHistory(...checkouts: [string, string]): Promise<boolean> {
  const [ours = [], theirs = []] = await Promise.all(checkouts.map(listFirstCommits));
  return ours.some((commit) => theirs.includes(commit));
}

async function listFirstCommits(cwd: string): Promise<string[]> {
  const { stdout } = await tryGit({ cwd }, ['rev-list', '--max-parents=0', 'HEAD']);
  return stdout.toString().split('\n').filter(Boolean);
}
