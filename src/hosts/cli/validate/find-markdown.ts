import { statSync } from 'node:fs';
import path from 'node:path';
import { isToolFolder } from '../../../workspace/tool-folders.js';
import { unreadable } from '../input.js';

const MARKDOWN_FILE = /\.(?:md|markdown)$/i;

/** The markdown files under a folder, in a stable order. `undefined` if the argument is no folder. */
export async function findMarkdown(argument: string): Promise<string[] | undefined> {
  try {
    if (argument === '-' || !statSync(argument).isDirectory()) return undefined;
    const { fdir } = await import('fdir');
    const files = new fdir()
      .withRelativePaths()
      .withErrors()
      .exclude(isToolFolder)
      .filter((file) => MARKDOWN_FILE.test(file))
      .crawl(path.resolve(argument))
      .sync();
    return files.sort().map((file) => path.join(argument, file));
  } catch (error) {
    throw unreadable(argument, error);
  }
}
