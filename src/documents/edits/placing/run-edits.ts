import type { Bar, Edit, Outcome } from '../edit.js';
import { coveredBy, pathKey, refusePath } from '../paths.js';
import type { Problem, UnplacedCode } from '../placement.js';
import type { Draft, OpenDraft } from './drafts.js';
import { findNearest } from './nearest.js';
import type { TextFile } from './text-file.js';
import { refuseText, tryChange, tryRename } from './try-edit.js';

export interface Failure {
  problem: Problem;
  /** The lines that the edit looked for. Absent when it is wrong whatever the file holds. */
  sought?: string[];
  /** The files that it would have changed. */
  paths: string[];
}

export interface Run {
  /** The drafts that an edit was placed in, each with what it held before the first. */
  edited: Map<Draft, TextFile | null>;
  /** For a draft that was renamed, the one that its text first came from. */
  origins: Map<Draft, Draft>;
  renames: [Draft, Draft][];
  failures: Failure[];
  unplaced: UnplacedCode[];
}

type KnownEdit = Exclude<Edit, { kind: 'unplaced' }>;

const OUTSIDE_FILES = "The path is not among the step's Files.";
/** Finding the nearest lines reads the whole file, and no message has room for more. */
const MAX_EXCERPTS = 20;

/** Places edits in the drafts, in order. One that fails changes nothing, and the rest are still tried. */
export function runEdits(edits: Edit[], files: string[] | null, open: OpenDraft, bar?: Bar): Run {
  const run: Run = { edited: new Map(), origins: new Map(), renames: [], failures: [], unplaced: [] };
  const isCovered = coveredBy(files);
  for (const edit of edits) {
    if (edit.kind === 'unplaced') {
      run.unplaced.push({ paths: edit.paths, block: edit.block });
      continue;
    }
    const deletes = edit.kind === 'change' && edit.deletes === true;
    const refuse = (path: string) =>
      refusePath(path) ??
      (isCovered(path) ? (open(path).unreadable ?? bar?.(path, { files, deletes })) : OUTSIDE_FILES);
    const barred = pathsOf(edit).find((path) => refuse(path) !== undefined);
    if (edit.kind === 'refused') fail(run, edit, { message: edit.message });
    else if (barred !== undefined) fail(run, edit, { path: barred, message: refuse(barred) ?? '' });
    else if (edit.kind === 'rename') runRename(run, edit, open(edit.path), open(edit.to));
    else runChange(run, edit, open(edit.path));
  }
  return run;
}

function runChange(run: Run, edit: Extract<Edit, { kind: 'change' }>, draft: Draft): void {
  const message = refuseText(edit, draft);
  if (message) fail(run, edit, { message });
  else record(run, edit, [draft], () => tryChange(edit, draft));
}

function runRename(run: Run, edit: KnownEdit, from: Draft, to: Draft): void {
  if (!record(run, edit, [from, to], () => tryRename(from, to))) return;
  run.origins.set(to, run.origins.get(from) ?? from);
  run.origins.delete(from);
  run.renames.push([from, to]);
}

function record(run: Run, edit: KnownEdit, drafts: Draft[], attempt: () => Outcome): boolean {
  const before = drafts.map((draft) => [draft, draft.file] as const);
  const outcome = attempt();
  if (outcome.kind === 'placed') {
    for (const [draft, file] of before) if (!run.edited.has(draft)) run.edited.set(draft, file);
    return true;
  }
  // Code that a reader has yet to place may be just what this edit builds on.
  const followsReader = run.unplaced.some(({ paths }) => paths.map(pathKey).includes(pathKey(edit.path)));
  if (outcome.kind === 'unplaced' || followsReader) run.unplaced.push({ paths: pathsOf(edit), block: edit.block });
  else fail(run, edit, outcome, drafts[0]);
  return false;
}

function fail(
  run: Run,
  edit: KnownEdit,
  cause: { message: string; path?: string; sought?: string[] },
  draft?: Draft,
): void {
  const { message, path = edit.path, sought } = cause;
  if (edit.kind === 'change' && edit.isUnstated) {
    run.unplaced.push({ paths: [edit.path], block: edit.block });
    return;
  }
  const real = run.failures.length < MAX_EXCERPTS ? draft?.real : null;
  const nearest = real ? { ...findNearest(real.file, sought ?? []), fileText: real.text } : null;
  run.failures.push({ problem: { path, message, block: edit.block, nearest }, sought, paths: pathsOf(edit) });
}

function pathsOf(edit: KnownEdit): string[] {
  return edit.kind === 'rename' ? [edit.path, edit.to] : [edit.path];
}
