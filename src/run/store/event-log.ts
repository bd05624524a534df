import { constants } from 'node:fs';
import { appendFile, readFile, truncate } from 'node:fs/promises';
import * as z from 'zod';
import { PlanrelayError, unlessMissing } from '../../errors.js';
import { eventSchema, FORMAT_VERSION, type RunEvent } from '../events.js';
import { corruptLog } from '../fold/fold.js';
import { saveStateFile, statePath } from './state-directory.js';
import { upgradeEvent } from './upgrades.js';

export const LOG_FILE = 'events.jsonl';
const NEWLINE = 0x0a;
const lineSchema = z.looseObject({ formatVersion: z.int().positive().optional() });
const timedSchema = z.object({ at: z.iso.datetime() });

export interface Log {
  events: RunEvent[];
  /** When the last one was recorded. */
  lastMovedAt: string | undefined;
}

/**
 * Reads the log. A last line with no line end is a write that was cut short, and never happened.
 * A writer passes `mend` to remove it, so that the next event starts on a line of its own.
 */
export async function readLog(root: string, { mend }: { mend: boolean }): Promise<Log> {
  const file = statePath(root, LOG_FILE);
  const bytes = await readFile(file).catch(unlessMissing);
  if (!bytes) return { events: [], lastMovedAt: undefined };
  const whole = bytes.lastIndexOf(NEWLINE) + 1;
  const lines = bytes.toString('utf8', 0, whole).split('\n').slice(0, -1);
  const events = parseEvents(lines);
  if (mend && whole < bytes.length) await truncate(file, whole);
  const last = timedSchema.safeParse(JSON.parse(lines.at(-1) ?? '{}'), { jitless: true });
  return { events, lastMovedAt: last.data?.at };
}

/** Adds events to the log in one write. */
export async function appendEvents(root: string, events: RunEvent[]): Promise<void> {
  const flag = constants.O_WRONLY | constants.O_APPEND | constants.O_NOFOLLOW;
  await appendFile(statePath(root, LOG_FILE), serialize(events), { flag });
}

/** Replaces the log with that of a new run. */
export async function startLog(root: string, events: RunEvent[]): Promise<void> {
  await saveStateFile(root, LOG_FILE, serialize(events));
}

function serialize(events: RunEvent[]): string {
  const at = new Date().toISOString();
  return events.map((event) => `${JSON.stringify({ ...event, at })}\n`).join('');
}

/** A line with a `formatVersion` sets the format from there on. */
function parseEvents(lines: string[]): RunEvent[] {
  let version = FORMAT_VERSION;
  return lines.map((line, index) => {
    // A log is too short to repay compiling a parser for each kind of event.
    const stored = lineSchema.safeParse(parseLine(line, index), { jitless: true }).data;
    version = stored?.formatVersion ?? version;
    if (version > FORMAT_VERSION) throw newerLog(version);
    const event = stored && eventSchema.safeParse(upgradeEvent(stored, version), { jitless: true }).data;
    if (!event) throw corruptLog(`line ${index + 1} is not an event`);
    return event;
  });
}

function parseLine(line: string, index: number): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw corruptLog(`line ${index + 1} is not JSON`);
  }
}

function newerLog(version: number): PlanrelayError {
  return new PlanrelayError(
    'NEWER_STATE',
    `a newer planrelay wrote .ai-review (format ${version}; this version reads format ${FORMAT_VERSION})`,
    { hint: 'update planrelay, then run the command again' },
  );
}
