import { listPaths } from '../../text/paths/list-paths.js';
import { nameOf } from '../progress/phase.js';
import type { Paths } from './wordings.js';

/** Where an undo goes back to: the start of the run, or of a step. */
type UndoTarget = { all: boolean; step: number | null };

const startOf = (target: UndoTarget) => `the start of ${target.all ? 'the run' : nameOf(target)}`;

/** What `undo` and the end of a run did with the files. */
export const UNDO = {
  'nothing-to-undo': (target: UndoTarget) => `Nothing to undo: the files are as they were at ${startOf(target)}.`,
  undone: (target: UndoTarget) =>
    `The files are back at ${startOf(target)}. \`undo --redo\` brings back what this discarded.`,
  redone: ({ replacedEdits }: { replacedEdits: boolean }) =>
    `What the undo discarded is back.${replacedEdits ? ' That replaced newer edits; `undo --redo` again brings those back.' : ''}`,
  'files-restored': ({ paths }: Paths) => `Restored: ${listPaths(paths)}`,
  'files-removed': ({ paths }: Paths) => `Removed: ${listPaths(paths)}`,
  'files-left': ({ paths }: Paths) => `Left as they are, since git brought in changes there: ${listPaths(paths)}`,
  'ignored-gone': ({ paths }: Paths) =>
    `Some ignored paths are gone, which \`undo\` cannot bring back: ${listPaths(paths)}. If one was moved to a path that is now removed, \`undo --redo\` returns it.`,

  aborted: ({ archive }: { archive: string }) => `The run is archived in ${archive}. Your files are as they were.`,
  'no-run': () => 'No run was open.',
  'undone-patch-kept': ({ patch }: { patch: string }) => `To bring back what an undo discarded: git apply ${patch}`,
  'replaced-files-kept': ({ folder, suffix, paths }: Paths & { folder: string; suffix: string }) =>
    `A backup of uncommitted text, from before planrelay changed it, is in ${folder}/, with ${suffix} added to each name: ${listPaths(paths)}`,
  'not-kept': ({ what, cause }: { what: keyof typeof NOT_KEPT; cause: string }) => `${NOT_KEPT[what]}. ${cause}`,
};

const NOT_KEPT = {
  patch: 'What an undo discarded could not be saved as a patch',
  discarded: 'What an undo discarded could not be read',
  replaced: 'The files that planrelay overwrote or removed could not be saved',
};
