import { buildReview } from '../../../engine/commands/build-review.js';
import { noticesOf } from '../../../engine/report/notices.js';
import type { RunReport } from '../../../engine/report/report.js';
import type { ProofFlag } from '../options.js';
import { print } from '../output.js';
import { describeNext, formatHalt } from './format-report.js';
import { deliver, perform } from './perform.js';
import { askToSendReview } from './prompts.js';

/** Shows a failed check to the person at the terminal, and on one key copies the review for the architect. */
export async function offerReview(report: RunReport, { prove }: ProofFlag): Promise<void> {
  print(formatHalt(report));
  process.exitCode = 1;
  if (!(await askToSendReview())) return print(describeNext(report, true));
  const reviewed = await perform({}, (options) => buildReview({ ...options, prove }));
  const unseen = reviewed.noticeData.filter(({ text }) => !report.notices.includes(text));
  await deliver({ ...reviewed, ...noticesOf(unseen), ok: false }, {});
}
