import type { Diagnostic } from '../../documents/diagnostic.js';
import type { Plan } from '../../documents/plan/schema.js';
import type { LoadRequest } from '../../run/decide/request.js';
import { type Served, serve } from '../serve.js';
import type { Session } from '../session.js';
import { readMessage } from './read-message.js';
import { forecastEdits, warnOfTools } from './warnings.js';

/** Reads the architect's message and serves it. A message that changes nothing has no diagnostics to show. */
export async function load(
  session: Session,
  input: string | Plan,
  request: Omit<LoadRequest, 'type' | 'message'>,
  { warnsOfEdits = false } = {},
): Promise<{ loaded: Served; diagnostics: Diagnostic[] }> {
  const { options } = session;
  const message = {
    ...(await readMessage(session.repository, input, options)),
    needsApproval: options.screen !== undefined,
  };
  const loaded = await serve(session, { ...request, type: 'load', message });
  const isPassedOver = loaded.ok && loaded.performed.length === 0 && !loaded.questions;
  if (isPassedOver) return { loaded, diagnostics: [] };
  const hasNewSteps = loaded.ok && !request.finished && !loaded.questions && session.state?.ended === null;
  if (!hasNewSteps) return { loaded, diagnostics: message.diagnostics };
  const { run, root } = session;
  const { warnings = [], notices = [] } = warnsOfEdits ? forecastEdits(run, session.snapshots(), message.text) : {};
  return {
    loaded: { ...loaded, notices: [...loaded.notices, ...notices] },
    diagnostics: [...message.diagnostics, ...warnings, ...warnOfTools(run, root, message.text)],
  };
}
