import type { Plan } from './plan/schema.js';
import type { ProtocolDocument } from './schema.js';

/** The plan that a message would run, if any. */
export function planIn(document: ProtocolDocument | undefined): Plan | undefined {
  if (document?.kind === 'plan') return document.value;
  return document?.kind === 'review-reply' ? document.value.plan : undefined;
}
