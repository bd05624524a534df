import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { RunReport } from '../../../engine/report/report.js';
import { findRepository } from '../../../workspace/git/repository.js';
import { copyToClipboard } from './clipboard.js';

/** Copies the message that the report wants pasted, if it has one. */
export async function copyMessage<Report extends RunReport>(report: Report): Promise<Report & { copied: boolean }> {
  const { message } = report.action;
  return { ...report, copied: message !== undefined && (await copyFile(message)) };
}

/** Whether the file is now on the clipboard. `file` is given from the repository root. */
export async function copyFile(file: string): Promise<boolean> {
  const { root } = await findRepository(process.cwd());
  return copyToClipboard(await readFile(path.join(root, file), 'utf8'));
}
