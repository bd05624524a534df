import type { Step } from '../plan/schema.js';
import type { Bar, ReadFile } from './edit.js';
import { coveredBy, pathKey } from './paths.js';
import type { PlacedFile, Placement } from './placement.js';
import { type Draft, keepDrafts, type OpenDraft } from './placing/drafts.js';
import { type Failure, type Progress, placeInOrder } from './placing/place-in-order.js';
import { joinFile } from './placing/text-file.js';
import { readEdits } from './reading/read-edits.js';

/** What the code in a step's Change makes of the files that `read` gives. Nothing is written. */
export function placeStep(step: Step, read: ReadFile): Placement {
  return placeInDrafts(step, keepDrafts(read)).placement;
}

/** Leaves every edit that fits in the drafts, also those of a file that the placement holds back. */
export function placeInDrafts(step: Step, open: OpenDraft, bar?: Bar): { placement: Placement; failures: Failure[] } {
  const { edits, sentences, isGarbled } = readEdits(step, (path) => open(path).file !== null);
  const progress = placeInOrder(edits, step.files, open, bar);
  const { failures, unplaced } = progress;
  const edited = [...progress.edited.keys()].map(({ path }) => path);
  const isAllPlaced = failures.length === 0 && unplaced.length === 0;
  const complete = isAllPlaced && (step.files?.every((entry) => edited.some(coveredBy([entry]))) ?? edited.length > 0);
  const replacesWhole = edits.some(({ kind }) => kind === 'overwrite');
  const files = isGarbled ? [] : listFinished(progress);
  return {
    placement: {
      files,
      problems: failures.map(({ problem }) => problem),
      unplaced,
      complete,
      replacesWhole,
      sentences,
    },
    failures,
  };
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
