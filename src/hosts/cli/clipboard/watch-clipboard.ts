import { setTimeout as sleep } from 'node:timers/promises';
import { readDocument } from '../../../documents/document.js';
import type { Plan } from '../../../documents/plan/schema.js';
import { planIn } from '../../../documents/plan-of-message.js';
import type { DocumentKind } from '../../../documents/schema.js';
import { isOwnMessage } from '../../../engine/loading/read-message.js';
import { readClipboard } from './clipboard.js';

const POLL_MS = 400;
const FROM_THE_ARCHITECT: (DocumentKind | null)[] = ['plan', 'review-reply', 'questions'];

export interface CopiedMessage {
  text: string;
  /** The plan that the message would run, if it has a valid one. */
  plan: Plan | undefined;
}

/**
 * Yields each message from the architect as it is copied, and keeps nothing else.
 * Of what is already there it takes only a plan, which needs approval: a verdict could be left from another run.
 */
export async function* watchClipboard(root: string, signal: AbortSignal | undefined): AsyncGenerator<CopiedMessage> {
  let previous = await readClipboard();
  const waiting = await recognize(root, previous);
  if (waiting?.plan) yield waiting;
  for (;;) {
    await sleep(POLL_MS, undefined, { signal });
    // There is a clipboard, so a failure now is a picture on it, or nothing.
    const text = await readClipboard().catch(() => previous);
    const message = text === previous ? undefined : await recognize(root, text);
    previous = text;
    if (message) yield message;
  }
}

async function recognize(root: string, text: string): Promise<CopiedMessage | undefined> {
  const { kind, document } = readDocument(text);
  if (!FROM_THE_ARCHITECT.includes(kind) || (await isOwnMessage(root, text))) return undefined;
  return { text, plan: planIn(document) };
}
