import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { fdir } from 'fdir';
import { isSecretFile } from './secret-files.js';

/** Folders that are large and hold other people's files or generated ones. */
const SKIPPED_FOLDER =
  /^(?:\.git|\.ai-review|node_modules|\.?venv|site-packages|__pycache__|target|\.next|\.cache|\.tox)$/;
const MAX_FILE_BYTES = 1024 * 1024;

/** Reads the files of secrets under `root`, ignored or not, and those among `files`, as bytes. */
export async function readSecretFiles(root: string, files: string[]): Promise<{ path: string; text: string }[]> {
  const found = await new fdir({ relativePaths: true, pathSeparator: '/' })
    .exclude((folder) => SKIPPED_FOLDER.test(folder))
    .crawl(root)
    .withPromise();
  const contents = [];
  for (const file of new Set([...found, ...files].filter(isSecretFile).sort())) {
    contents.push({ path: file, text: await readSmallFile(path.join(root, file)) });
  }
  return contents;
}

/** What planrelay cannot read, a check cannot print. A named pipe, as some vaults mount, would block. */
async function readSmallFile(file: string): Promise<string> {
  const stats = await stat(file).catch(() => undefined);
  return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFile(file, 'latin1').catch(() => '') : '';
}
