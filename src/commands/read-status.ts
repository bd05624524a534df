import type { RunOptions } from '../engine/options.js';
import { type RunReport, reportOf } from '../engine/report.js';
import { serve } from '../engine/serve.js';
import { withVisit } from '../engine/visit.js';
import { checkOptions } from './check-options.js';

/** Says where the run stands. It runs no check, needs no lock and writes nothing in the repository. */
export async function readStatus(options: RunOptions = {}): Promise<RunReport> {
  checkOptions(options);
  return withVisit(options, async (visit) => {
    const report = await reportOf(visit, await serve(visit, { type: 'status' }));
    if (visit.isBusy) report.notices.push('Another planrelay is working in this repository right now.');
    return report;
  });
}
