import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { RunReport } from '../../engine/report.js';
import { findRepository } from '../../git/repository.js';
import { copyToClipboard } from './clipboard.js';

/** Copies the message that the report wants pasted, if it has one, and says so only if that worked. */
export async function copyMessage<Report extends RunReport>(report: Report): Promise<Report & { copied: boolean }> {
  const { action } = report;
  if (action.message === undefined) return { ...report, copied: false };
  const { root } = await findRepository(process.cwd());
  const copied = await copyToClipboard(await readFile(path.join(root, action.message), 'utf8'));
  const notice = copied
    ? `Copied ${action.message} to the clipboard.`
    : `No clipboard was found. The text is in ${action.message}.`;
  return { ...report, copied, notices: [...report.notices, notice] };
}
