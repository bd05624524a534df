import type { Plan } from '../documents/plan/schema.js';
import type { Performed } from '../run/decide/decision.js';
import type { DriveRequest, LoadRequest } from '../run/decide/request.js';
import { load } from './loading/load.js';
import { type RunReport, reportAndSave, type WrittenReview } from './report/report.js';
import { serve, withNoticesFirst } from './serve.js';
import type { Session } from './session.js';

/** Loads the message, if there is one, and then takes the open run as far as it goes. */
export async function loadAndDrive(
  session: Session,
  input: string | Plan | null,
  loading: Pick<LoadRequest, 'force' | 'answers' | 'runCommands'>,
  driving: Omit<DriveRequest, 'type'>,
): Promise<{ report: RunReport & Partial<WrittenReview>; performed: Performed[] }> {
  const { runCommands = true } = loading;
  const { loaded, diagnostics } = input === null ? {} : await load(session, input, { ...loading, runCommands });
  const isOver = loaded && (!loaded.ok || loaded.questions || session.state?.ended !== null);
  if (isOver) return { report: await reportAndSave(session, loaded, diagnostics), performed: [] };
  const ending = await serve(session, { type: 'drive', ...driving });
  const report = await reportAndSave(session, withNoticesFirst(loaded?.notices ?? [], ending), diagnostics);
  return { report: { ...report, ...ending.results.written }, performed: ending.performed };
}
