import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { messageOf, PlanrelayError } from '../../errors.js';
import { replaceFile } from '../../workspace/replace-file.js';
import { STATE_DIRECTORY } from '../../workspace/state-files.js';
import { statePath } from '../store/state-directory.js';
import type { CarriedStep } from '../stored-values.js';
import { addViews, type Views, viewSchema } from './view.js';

/** It is no part of a run's log, since it begins with `ask`, before there is a run. */
const FILE = 'shown.json';

const viewsSchema = z.array(z.tuple([z.string(), viewSchema])).transform((entries): Views => new Map(entries));
const recordSchema = z.object({
  /** The id of a run, and the digest of the message that holds its plan. */
  basis: z.object({ run: z.string().nullable(), message: z.string() }).nullable(),
  /** What that plan was written from. */
  known: viewsSchema,
  /** What has gone to the chat since. Only the next plan can have been written from it. */
  sent: viewsSchema,
  /** By round, what its plan was written from, for the steps of it that go on in a later round. */
  earlier: z
    .array(z.tuple([z.int(), viewsSchema]))
    .default([])
    .transform((entries) => new Map(entries)),
});

/** Which text of which file went to the chat. */
export type ShownRecord = z.infer<typeof recordSchema>;
export type Basis = NonNullable<ShownRecord['basis']>;

export function readShown(root: string): ShownRecord {
  const file = statePath(root, FILE);
  if (!existsSync(file)) return { basis: null, known: new Map(), sent: new Map(), earlier: new Map() };
  try {
    return recordSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (cause) {
    const why = cause instanceof z.ZodError ? 'it is damaged' : messageOf(cause);
    throw new PlanrelayError('IO', `cannot read ${STATE_DIRECTORY}/${FILE}: ${why}`, {
      hint: 'delete it. The files as they are then count as shown to the chat',
      cause,
    });
  }
}

/** Reads and writes without a pause, so that calls which overlap in one process lose nothing. */
export function updateShown(root: string, change: (record: ShownRecord) => ShownRecord): void {
  const asEntries = (_key: string, value: unknown) => (value instanceof Map ? [...value] : value);
  const stored = readShown(root);
  const before = JSON.stringify(stored, asEntries);
  const after = JSON.stringify(change(stored), asEntries);
  if (after !== before) replaceFile(statePath(root, FILE), after);
}

/** The record as it applies to a plan. A new plan takes in what was sent; the same plan, even in a new run, never does. */
export function forPlan(record: ShownRecord, basis: Basis): ShownRecord {
  if (record.basis?.message === basis.message) return { ...record, basis };
  const isSameRun = basis.run !== null && record.basis?.run === basis.run;
  const known = isSameRun
    ? addViews(record.known, record.sent)
    : new Map([...record.sent].filter(([, view]) => !view.isFromReview));
  return { basis, known, sent: new Map(), earlier: isSameRun ? record.earlier : new Map() };
}

/** What a step was written from. One of an earlier round knows nothing of the fix plan, nor of what was shown since. */
export function viewsBehind({ known, earlier }: ShownRecord, carried: CarriedStep[], step: number | null): Views {
  const from = carried.find((each) => each.step === step)?.from;
  return (from && earlier.get(from.round)) ?? known;
}
