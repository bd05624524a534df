import { createHash } from 'node:crypto';
import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startWatchdog } from '../watchdog.js';

/** The pause lets the check's own watchdog end it first. */
const REMOVE_AFTER_A_KILL = 'sleep 2; rm -rf "$1"';

/** Does `work` with a temporary folder that only the user can read. Only the one writer of `root` may call this. */
export async function withScratchFolder<Value>(root: string, work: (folder: string) => Promise<Value>): Promise<Value> {
  const parent = await realpath(tmpdir());
  const prefix = `planrelay-copy-${createHash('sha256').update(root).digest('hex').slice(0, 12)}-`;
  // These are left when the watchdog was killed too.
  for (const name of await readdir(parent)) if (name.startsWith(prefix)) await remove(path.join(parent, name));
  const folder = await mkdtemp(path.join(parent, prefix));
  const dismissWatchdog = startWatchdog(REMOVE_AFTER_A_KILL, folder);
  try {
    return await work(folder);
  } finally {
    await remove(folder);
    dismissWatchdog();
  }
}

/** What a check has locked is no reason to lose the review. The next call tries again. */
function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 2 }).catch(() => {});
}
