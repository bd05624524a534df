import type { RunReport } from '../../../engine/report/report.js';
import { copyToClipboard } from './clipboard.js';

/** Copies the message that the report wants pasted, if it has one. */
export async function copyMessage<Report extends RunReport>(report: Report): Promise<Report & { copied: boolean }> {
  const { markdown } = report.action;
  return { ...report, copied: markdown ? await copyToClipboard(markdown) : false };
}
