import { setTimeout as sleep } from 'node:timers/promises';
import { readDocument } from '../../../documents/document.js';
import type { DocumentKind } from '../../../documents/schema.js';
import { isOwnMessage } from '../../../engine/loading/read-message.js';
import { readClipboard } from './clipboard.js';

const POLL_MS = 400;
const FROM_THE_ARCHITECT: (DocumentKind | null)[] = ['plan', 'review-reply', 'questions'];

/** Returns a function that waits for the next message from the architect to be copied. It keeps nothing else. */
export async function watchClipboard(
  root: string,
  reviewId: string | undefined,
  signal: AbortSignal | undefined,
): Promise<() => Promise<string>> {
  const waiting = await readClipboard();
  let previous = mayBeLeftOver(waiting, reviewId) ? waiting : '';
  return async () => {
    for (;;) {
      // There is a clipboard, so a failure now is a picture on it, or nothing.
      const text = await readClipboard().catch(() => previous);
      const isNew = text !== previous;
      previous = text;
      if (isNew && (await isFromArchitect(root, text))) return text;
      await sleep(POLL_MS, undefined, { signal });
    }
  };
}

export async function isFromArchitect(root: string, text: string): Promise<boolean> {
  return FROM_THE_ARCHITECT.includes(readDocument(text).kind) && !(await isOwnMessage(root, text));
}

/** A plan needs approval, but a verdict is taken without asking, so it must name the review that is waiting. */
function mayBeLeftOver(text: string, reviewId: string | undefined): boolean {
  const { document } = readDocument(text);
  if (document?.kind !== 'review-reply' || document.value.plan) return false;
  return reviewId === undefined || document.value.reviewId !== reviewId;
}
