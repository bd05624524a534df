import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { messageOf, PlanrelayError } from '../../../errors.js';
import { withTimeLimit } from './time-limit.js';

/** X11 and Wayland tools take the clipboard only after they have gone into the background. */
const READ_BACK_DELAYS_MS = [0, 50, 250];
/** A tool waits without end for a display, or for an owner of the clipboard, that does not answer. */
const TIME_LIMIT_MS = 10_000;

/** The text on the system clipboard, exactly as it was copied. */
export async function readClipboard(limitMs = TIME_LIMIT_MS): Promise<string> {
  try {
    const { default: clipboard } = await import('clipboardy');
    return await withTimeLimit(limitMs, () => clipboard.read());
  } catch (cause) {
    throw new PlanrelayError('NO_CLIPBOARD', `cannot read the clipboard: ${messageOf(cause)}`, {
      hint: 'save the message to a file and run `planrelay load <file>`',
      cause,
    });
  }
}

/** Whether `text` is now on the clipboard. It is read back, because a clipboard tool can exit 0 and hold nothing. */
export async function copyToClipboard(text: string, limitMs = TIME_LIMIT_MS): Promise<boolean> {
  try {
    const { default: clipboard } = await import('clipboardy');
    const { default: isWsl } = await import('is-wsl');
    await withTimeLimit(limitMs, () => (isWsl ? writeToWindows(text) : clipboard.write(text)));
    for (const delay of READ_BACK_DELAYS_MS) {
      await sleep(delay);
      if ((await withTimeLimit(limitMs, () => clipboard.read())) === text) return true;
    }
    return false;
  } catch {
    return false;
  }
}

/** clipboardy gives `clip.exe` UTF-8, which that reads in an old code page. */
async function writeToWindows(text: string): Promise<void> {
  const running = promisify(execFile)('clip.exe');
  running.child.stdin?.on('error', () => {}).end(text, 'utf16le');
  await running;
}
