import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { RunReport } from '../../engine/report.js';
import { findRepository } from '../../git/repository.js';
import { copyToClipboard } from './clipboard.js';

/** Copies the message that the report wants pasted, if it has one, and says so only if that worked. */
export async function copyMessage<Report extends RunReport>(report: Report): Promise<Report & { copied: boolean }> {
  const { action } = report;
  if (action.message === undefined) return { ...report, copied: false };
  const { copied, notice } = await copyFile(action.message);
  return { ...report, copied, notices: [...report.notices, notice] };
}

/** `file` is given from the repository root. */
export async function copyFile(file: string): Promise<{ copied: boolean; notice: string }> {
  const { root } = await findRepository(process.cwd());
  const copied = await copyToClipboard(await readFile(path.join(root, file), 'utf8'));
  const notice = copied ? `Copied ${file} to the clipboard.` : `No clipboard was found. The text is in ${file}.`;
  return { copied, notice };
}
