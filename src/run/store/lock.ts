import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PlanrelayError, systemCodeOf, unlessMissing } from '../../errors.js';
import { makeStateFolder, statePath } from './state-directory.js';

const FOLDER = 'locks';
/** What the ticket of the one writer says. That of a contender is empty. */
const GRANTED = 'granted';
const POLL_MS = 5;
/** For a rival that neither goes on nor withdraws, such as one that is suspended. */
const LONGEST_WAIT_MS = 5_000;
const HEARTBEAT_MS = 2_000;
/** A process id can be used again, so a ticket must also be kept fresh. */
const STALE_MS = 30_000;
/** In Linux's /proc/<pid>/stat: a process that has died, though its parent has not yet noticed. */
const ZOMBIE = /\) Z /;

type Ticket = { file: string; isGranted: boolean; isAlive: boolean };

export interface Lock {
  /** Throws if the lock was taken over, as after a long suspension, or its folder was deleted. */
  assertHeld(): void;
  release(): Promise<void>;
}

/**
 * Makes this the one writer. Each contender files a ticket, and goes on only if it then finds no other, so two can
 * never both go on. Of those that find each other, the first by name waits while the rest withdraw, so one always does.
 * A killed writer's ticket is cleared at once, where a lock library would wait for it to age.
 */
export async function acquireLock(root: string): Promise<Lock> {
  const ticket = path.join(await makeStateFolder(root, FOLDER), `${process.pid}-${randomUUID()}`);
  await writeFile(ticket, '', { flag: 'wx' });
  try {
    await outlastRivals(root, ticket);
    await writeFile(ticket, GRANTED, { flag: 'r+' });
  } catch (error) {
    await rm(ticket, { force: true });
    throw error;
  }
  return hold(ticket);
}

async function outlastRivals(root: string, ticket: string): Promise<void> {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; ; await sleep(POLL_MS)) {
    const { living, dead } = await listTickets(root, ticket);
    await Promise.all(dead.map(({ file }) => rm(file, { force: true })));
    if (living.length === 0) return;
    const winner = living.find(({ file, isGranted }) => isGranted || file < ticket || Date.now() > deadline);
    if (!winner) continue;
    const message = `another planrelay (process ${pidOf(winner.file)}) is working in this repository`;
    throw new PlanrelayError('LOCKED', message, { hint: 'wait for it to finish, then run the command again' });
  }
}

/** Whether a writer is at work. */
export async function isLocked(root: string): Promise<boolean> {
  return (await listTickets(root)).living.length > 0;
}

function hold(ticket: string): Lock {
  // A ticket that has vanished is reported by assertHeld, before the next write.
  const heartbeat = setInterval(() => utimes(ticket, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  return {
    assertHeld() {
      if (existsSync(ticket)) return;
      throw new PlanrelayError('LOCKED', '.ai-review was deleted or taken over while planrelay was working', {
        hint: 'see where the run stands with `planrelay status`',
      });
    },
    async release() {
      clearInterval(heartbeat);
      await rm(ticket, { force: true });
    },
  };
}

async function listTickets(root: string, own?: string): Promise<Record<'living' | 'dead', Ticket[]>> {
  const names = (await readdir(statePath(root, FOLDER)).catch(unlessMissing)) ?? [];
  const files = names.map((name) => statePath(root, FOLDER, name)).filter((file) => file !== own);
  const tickets = await Promise.all(files.map(readTicket));
  return { living: tickets.filter(({ isAlive }) => isAlive), dead: tickets.filter(({ isAlive }) => !isAlive) };
}

async function readTicket(file: string): Promise<Ticket> {
  const found = await stat(file).catch(unlessMissing);
  const isFresh = found !== undefined && Date.now() - found.mtimeMs <= STALE_MS;
  return { file, isGranted: Boolean(found?.size), isAlive: isFresh && (await isRunning(pidOf(file))) };
}

async function isRunning(pid: number): Promise<boolean> {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === 'EPERM';
  }
  return !ZOMBIE.test(await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => ''));
}

function pidOf(ticket: string): number {
  return Number.parseInt(path.basename(ticket), 10);
}
