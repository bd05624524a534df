import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PlanrelayError, systemCodeOf, unlessMissing } from '../errors.js';
import { makeStateFolder, statePath } from './state-directory.js';

const FOLDER = 'locks';
const TRIES = 4;
const HEARTBEAT_MS = 2_000;
/** A process id can be used again, so a claim must also be kept fresh. */
const STALE_MS = 30_000;
/** In Linux's /proc/<pid>/stat: a process that has died, though its parent has not yet noticed. */
const ZOMBIE = /\) Z /;

export interface Lock {
  /** Throws if the lock was taken over, as after a long suspension, or its folder was deleted. */
  assertHeld(): void;
  release(): Promise<void>;
}

/**
 * Makes this the one writer. Each contender files a claim and then looks for rivals, so two can never both go on,
 * and a killed writer's claim is cleared at once. A lock library would wait for it to age.
 */
export async function acquireLock(root: string): Promise<Lock> {
  const claim = path.join(await makeStateFolder(root, FOLDER), `${process.pid}-${randomUUID()}`);
  for (let tried = 1; ; tried += 1) {
    await writeFile(claim, '', { flag: 'wx' });
    const { living, dead } = await listClaims(root, claim);
    await Promise.all(dead.map((file) => rm(file, { force: true })));
    const [rival] = living;
    if (rival === undefined) return hold(claim);
    await rm(claim, { force: true });
    if (tried === TRIES) {
      throw new PlanrelayError('LOCKED', `another planrelay (process ${pidOf(rival)}) is working in this repository`, {
        hint: 'wait for it to finish, then run the command again',
      });
    }
    await sleep(Math.random() * 40);
  }
}

/** Whether a writer is at work. */
export async function isLocked(root: string): Promise<boolean> {
  return (await listClaims(root)).living.length > 0;
}

function hold(claim: string): Lock {
  // A claim that has vanished is reported by assertHeld, before the next write.
  const heartbeat = setInterval(() => utimes(claim, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  return {
    assertHeld() {
      if (existsSync(claim)) return;
      throw new PlanrelayError('LOCKED', '.ai-review was deleted or taken over while planrelay was working', {
        hint: 'see where the run stands with `planrelay status`',
      });
    },
    async release() {
      clearInterval(heartbeat);
      await rm(claim, { force: true });
    },
  };
}

async function listClaims(root: string, own?: string): Promise<{ living: string[]; dead: string[] }> {
  const names = (await readdir(statePath(root, FOLDER)).catch(unlessMissing)) ?? [];
  const claims = names.map((name) => statePath(root, FOLDER, name)).filter((file) => file !== own);
  const alive = await Promise.all(claims.map(isAlive));
  return { living: claims.filter((_, index) => alive[index]), dead: claims.filter((_, index) => !alive[index]) };
}

async function isAlive(claim: string): Promise<boolean> {
  const found = await stat(claim).catch(unlessMissing);
  if (!found || Date.now() - found.mtimeMs > STALE_MS) return false;
  try {
    process.kill(pidOf(claim), 0);
  } catch (error) {
    return systemCodeOf(error) === 'EPERM';
  }
  return !ZOMBIE.test(await readFile(`/proc/${pidOf(claim)}/stat`, 'utf8').catch(() => ''));
}

function pidOf(claim: string): number {
  return Number.parseInt(path.basename(claim), 10);
}
