import type { Diagnostic } from '../documents/diagnostic.js';
import type { Plan } from '../documents/plan/schema.js';
import type { LoadRequest } from '../machine/decide/request.js';
import { readMessage } from './read-message.js';
import { type Served, serve } from './serve.js';
import type { Session } from './session.js';

/** Reads the architect's message and serves it. A message that changes nothing has no diagnostics to show. */
export async function load(
  session: Session,
  input: string | Plan,
  request: Omit<LoadRequest, 'type' | 'message'>,
): Promise<{ loaded: Served; diagnostics: Diagnostic[] }> {
  const message = await readMessage(session.root, input, session.options);
  session.messageFile = message.file;
  const loaded = await serve(session, { ...request, type: 'load', message });
  const isPassedOver = loaded.ok && loaded.performed.length === 0 && !loaded.questions;
  return { loaded, diagnostics: isPassedOver ? [] : message.diagnostics };
}
