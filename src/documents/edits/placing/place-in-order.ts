import type { Bar, Edit, FileEdit, PathEdit } from '../edit.js';
import { refuseText } from '../new-text/refuse-text.js';
import { pathKey, refusePathIn } from '../paths.js';
import type { Problem, UnplacedCode } from '../placement.js';
import type { Draft, OpenDraft } from './drafts.js';
import type { Fit } from './fit.js';
import { findNearest } from './nearest.js';
import { spreadOverFiles } from './replace-every.js';
import { type TextFile, textsOf } from './text-file.js';
import { tryChange, tryRename } from './try-edit.js';

export interface Failure {
  problem: Problem;
  /** The lines that the edit looked for. Absent when it is wrong whatever the file holds. */
  sought?: string[];
  /** The files that it would have changed. */
  paths: string[];
}

export interface Progress {
  /** The drafts that an edit was placed in, each with what it held before the first. */
  edited: Map<Draft, TextFile | null>;
  /** For a draft that was renamed, the one that its text first came from. */
  origins: Map<Draft, Draft>;
  renames: [Draft, Draft][];
  failures: Failure[];
  unplaced: UnplacedCode[];
}

/** Finding the nearest lines reads the whole file, and no message has room for more. */
const MAX_EXCERPTS = 20;

/** Places edits in the drafts, in order. One that fails changes nothing, and the rest are still tried.
 * A command among them is left to the executor, and so is all that follows it. */
export function placeInOrder(edits: Edit[], files: string[] | null, open: OpenDraft, bar?: Bar): Progress {
  const progress: Progress = { edited: new Map(), origins: new Map(), renames: [], failures: [], unplaced: [] };
  const refusePath = refusePathIn(files);
  const place = (edit: PathEdit) => {
    const refuse = (path: string) =>
      refusePath(path) ?? open(path).unreadable ?? bar?.(path, { kind: edit.kind, files });
    const barred = edit.kind === 'refused' ? undefined : pathsOf(edit).find((path) => refuse(path) !== undefined);
    if (edit.kind === 'refused') fail(progress, edit, { message: edit.message });
    else if (barred !== undefined) fail(progress, edit, { path: barred, message: refuse(barred) ?? '' });
    else if (edit.kind === 'rename') placeRename(progress, edit, open(edit.path), open(edit.to));
    else placeChange(progress, edit, open(edit.path));
  };
  let followsCommand = false;
  for (const edit of edits) {
    followsCommand ||= edit.kind === 'execute';
    if (edit.kind === 'unplaced') progress.unplaced.push({ paths: edit.paths, block: edit.block });
    else if (followsCommand) progress.unplaced.push({ paths: 'path' in edit ? pathsOf(edit) : [], block: edit.block });
    else if (edit.kind === 'replace-every') spreadOverFiles(edit, files, open).forEach(place);
    else if ('path' in edit) place(edit);
  }
  return progress;
}

function placeChange(progress: Progress, edit: FileEdit, draft: Draft): void {
  const fit = tryChange(edit, draft);
  const [before, after] = [draft.file, fit.kind === 'placed' ? fit.file : null].map((file) => file && textsOf(file));
  const message = refuseText(edit, before ?? [], after ?? []);
  if (message) fail(progress, edit, { message });
  else if (fit.kind === 'placed') setText(progress, draft, fit.file);
  else giveUp(progress, edit, fit, draft);
}

function placeRename(progress: Progress, edit: PathEdit, from: Draft, to: Draft): void {
  const fit = tryRename(from, to);
  if (fit.kind !== 'placed') {
    giveUp(progress, edit, fit, from);
    return;
  }
  setText(progress, from, null);
  setText(progress, to, fit.file);
  progress.origins.set(to, progress.origins.get(from) ?? from);
  progress.origins.delete(from);
  progress.renames.push([from, to]);
}

function setText({ edited }: Progress, draft: Draft, file: TextFile | null): void {
  if (!edited.has(draft)) edited.set(draft, draft.file);
  draft.file = file;
}

function giveUp(progress: Progress, edit: PathEdit, fit: Exclude<Fit, { kind: 'placed' }>, draft: Draft): void {
  // Code that the executor has yet to place may be just what this edit builds on.
  const followsExecutor = progress.unplaced.some(({ paths }) => paths.map(pathKey).includes(pathKey(edit.path)));
  if (fit.kind === 'unplaced' || followsExecutor) progress.unplaced.push({ paths: pathsOf(edit), block: edit.block });
  else fail(progress, edit, fit, draft);
}

function fail(
  progress: Progress,
  edit: PathEdit,
  cause: { message: string; path?: string; sought?: string[] },
  draft?: Draft,
): void {
  const { message, path = edit.path, sought } = cause;
  if ('isUnstated' in edit && edit.isUnstated) {
    progress.unplaced.push({ paths: [edit.path], block: edit.block });
    return;
  }
  const real = progress.failures.length < MAX_EXCERPTS ? draft?.real : null;
  const nearest = real ? { ...findNearest(real.file, sought ?? []), fileText: real.text } : null;
  progress.failures.push({ problem: { path, message, block: edit.block, nearest }, sought, paths: pathsOf(edit) });
}

function pathsOf(edit: PathEdit): string[] {
  return edit.kind === 'rename' ? [edit.path, edit.to] : [edit.path];
}
