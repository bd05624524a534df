import type { Step } from '../plan/schema.js';
import type { Bar, Edit, ReadFile } from './edit.js';
import { coveredBy, pathKey } from './paths.js';
import type { PlacedFile, Placement } from './placement.js';
import { type Draft, keepDrafts, type OpenDraft } from './placing/drafts.js';
import { type Failure, type Progress, placeInOrder } from './placing/place-in-order.js';
import { joinFile } from './placing/text-file.js';
import { readEdits } from './reading/read-edits.js';

/** A step whose commands planrelay may execute says how far it has come. Those of any other are left to the executor. */
export interface StepToPlace extends Step {
  executed?: {
    count: number;
    /** The paths that have changed since the step began. */
    changed: string[];
  };
}

interface PlacedInDrafts {
  placement: Placement;
  failures: Failure[];
  /** Part of the step is left to the executor or to a command, so its files will change in ways not known yet. */
  isOpen: boolean;
}

/** What the code in a step's Change makes of the files that `read` gives. Nothing is written. */
export function placeStep(step: StepToPlace, read: ReadFile): Placement {
  return placeInDrafts(step, keepDrafts(read)).placement;
}

/** Leaves every edit that fits in the drafts, also those of a file that the placement holds back. */
export function placeInDrafts(step: StepToPlace, open: OpenDraft, bar?: Bar): PlacedInDrafts {
  const { edits, sentences, isGarbled } = readEdits(step, (path) => open(path).file !== null);
  const { due, commands, rest } = splitAtCommand(edits, step.executed?.count);
  const progress = placeInOrder(due, step.files, open, bar);
  const files = isGarbled ? [] : listFinished(progress);
  const forecast = placeInOrder(rest, step.files, open, bar);
  const waiting = forecast.failures.filter(({ sought }) => sought !== undefined);
  const failures = [...progress.failures, ...forecast.failures.filter((failure) => !waiting.includes(failure))];

  const aimedAt = [...[...progress.edited.keys()].map(({ path }) => path), ...failures.flatMap(({ paths }) => paths)];
  // Nobody can say beforehand which of the Files a command or "Replace every" changes. With no prose, no work is left.
  const choosesFiles = edits.some(({ kind }) => kind === 'execute' || kind === 'replace-every');
  const isCovered = coversFiles(step, [...aimedAt, ...(step.executed?.changed ?? [])]);
  const isAllCode = progress.unplaced.length === 0 && (isCovered || (choosesFiles && sentences.length === 0));
  const isAllPlaced = failures.length === 0 && progress.unplaced.length === 0 && !isGarbled;
  const placement = {
    files,
    problems: failures.map(({ problem }) => problem),
    unplaced: progress.unplaced,
    command: isAllPlaced ? (commands[0] ?? null) : null,
    later: { commands, files: listFinished(forecast), waiting: waiting.map(({ problem }) => problem.block) },
    complete: isAllPlaced && isAllCode && commands.length === 0,
    replacesWhole: due.some(({ kind }) => kind === 'overwrite'),
    sentences,
  };
  return { placement, failures, isOpen: !isAllCode || commands.length > 0 };
}

/** Of the edits after the commands that have run: those up to the next command, the commands, and the other edits. */
function splitAtCommand(
  edits: Edit[],
  executed: number | undefined,
): { due: Edit[]; commands: string[]; rest: Edit[] } {
  if (executed === undefined) return { due: edits, commands: [], rest: [] };
  const places = edits.flatMap(({ kind }, index) => (kind === 'execute' ? index : []));
  const [start, end] = [(places[executed - 1] ?? -1) + 1, places[executed] ?? edits.length];
  return {
    due: edits.slice(start, end),
    commands: edits.slice(end).flatMap((edit) => (edit.kind === 'execute' ? edit.command : [])),
    rest: edits.slice(end).filter(({ kind }) => kind !== 'execute'),
  };
}

function coversFiles({ files }: Step, paths: string[]): boolean {
  return files?.every((entry) => paths.some(coveredBy([entry]))) ?? paths.length > 0;
}

function listFinished({ edited, origins, renames, failures, unplaced }: Progress): PlacedFile[] {
  const unfinished = new Set([...failures, ...unplaced].flatMap(({ paths }) => paths.map(pathKey)));
  // A block that names no file may be for any.
  if (unfinished.has('')) return [];
  const isUnfinished = ({ path }: Draft) => unfinished.has(pathKey(path));
  // Half a rename would lose or double the file.
  for (let size = 0; size < unfinished.size; ) {
    size = unfinished.size;
    for (const pair of renames) if (pair.some(isUnfinished)) for (const { path } of pair) unfinished.add(pathKey(path));
  }
  return [...edited]
    .filter(([draft, before]) => !isUnfinished(draft) && (draft.file !== null || before !== null))
    .map(([draft]) => {
      const file = { path: draft.path, text: draft.file && joinFile(draft.file) };
      const origin = origins.get(draft);
      return draft.file && origin && origin !== draft ? { ...file, renamedFrom: origin.path } : file;
    });
}
