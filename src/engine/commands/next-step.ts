import { PlanrelayError } from '../../errors.js';
import type { RunOptions } from '../options.js';
import { type RunReport, reportAndSave } from '../report/report.js';
import { serve } from '../serve.js';
import { withSession } from '../session.js';
import { checkOptions } from './check-options.js';

export interface NextOptions extends RunOptions {
  /** The executor's own words: why it changed a file outside the step, or what a manual check showed. */
  note?: string | undefined;
  /** A person's decision: give a halted step three more attempts. */
  retry?: boolean | undefined;
  /** A person's decision: go on without this step. */
  skip?: boolean | undefined;
  /** A person's decision: these paths, from `cwd`, hold their own edits. */
  adopt?: string[] | undefined;
  /** A person's decision: the failed check's expected result is wrong, and this is the right one. */
  expect?: string | undefined;
  /** A person's decision: why the failed check need not hold. */
  waive?: string | undefined;
  /** A person is watching, so a step that was halted for interruptions may run again. */
  attended?: boolean | undefined;
}

/** Verifies the current step and moves on if it holds. After the last step it runs Final acceptance. */
export async function nextStep(options: NextOptions = {}): Promise<RunReport> {
  checkOptions(options, ['note', 'adopt', 'expect', 'waive']);
  return withSession(options, async (session) => {
    const { retry, skip, adopt, attended, expect, waive } = options;
    if (retry && skip) {
      throw new PlanrelayError('USAGE', 'a step cannot be both retried and skipped', { hint: 'choose one of the two' });
    }
    if ([expect, waive, skip].filter(Boolean).length > 1) {
      throw new PlanrelayError('USAGE', '`expect`, `waive` and `skip` cannot be combined', {
        hint: 'choose one of them',
      });
    }
    const amendment = (expect && { expected: expect.trim() }) || (waive && { waived: waive.trim() }) || undefined;
    const text = options.note?.trim();
    const note = text ? ({ text, explains: 'all', excusesUnchanged: true } as const) : undefined;
    return reportAndSave(
      session,
      await serve(session, { type: 'next', note, retry, skip, adopt, amendment, attended }),
    );
  });
}
