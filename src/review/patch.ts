import { isUtf8 } from 'node:buffer';
import { readFile, rename, rm, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { ReviewRequest } from '../documents/review-request/schema.js';
import { aboutPaths } from '../run/notices/wordings.js';
import { statePath } from '../run/store/state-directory.js';
import { listPaths } from '../text/paths/list-paths.js';
import { LOCKFILES } from '../text/paths/lockfiles.js';
import { matchPaths } from '../text/paths/path-patterns.js';
import { printable } from '../text/printable.js';
import { type FilePatch, readPatch } from '../workspace/git/read-patch.js';
import { isOffLimits } from '../workspace/git/repository.js';
import type { Masker } from '../workspace/secrets/masker.js';
import { type FileCounts, writePatch } from '../workspace/snapshots/diff.js';
import { FILES, STATE_DIRECTORY } from '../workspace/state-files.js';
import type { Observation } from './observations/wordings.js';
import type { ReviewSource } from './source.js';

const MAX_INLINE_LINES = 400;
const MAX_INLINE_BYTES = 64 * 1024;
/** The spill notice must stay small enough to paste. */
const MAX_COUNTED_FILES = 300;
const MAX_LEFT_OUT = 20;
const MAX_GENERATED_LINES = 50;
const BUILT_FILES = ['**/*.min.{js,css}', '**/*.{js,css}.map'];

export interface Span {
  from: string;
  to: string;
  only?: string[];
}

/**
 * Saves the masked patch between two snapshots as `name`, which starts at the state directory. Generated files are left
 * out, unless they are short and the patch fits into the review with them.
 */
export async function savePatch(
  source: Pick<ReviewSource, 'run' | 'workspace'>,
  masker: Masker,
  { from, to, only }: Span,
  name: string,
) {
  const file = resolve(statePath(source.workspace.repository.root), name);
  const [patch, wholeFiles, target] = [`${file}.raw.tmp`, `${file}.whole.tmp`, `${file}.masked.tmp`];
  try {
    const files = await writePatch(source.workspace, from, to, patch, { only, wholeFiles });
    const isGenerated = matchPaths([...LOCKFILES, ...BUILT_FILES, ...source.run.settings.generated]);
    const generated = files.filter(({ path, added }) => added !== null && isGenerated(path));
    const lines = generated.reduce((sum, { added, removed }) => sum + (added ?? 0) + (removed ?? 0), 0);
    const hasRoom = lines <= MAX_GENERATED_LINES && (await readIfInline(patch)) !== null;
    const outside = files.filter(({ path }) => isOffLimits(source.workspace.repository, path));
    const skipped = new Set([...outside, ...(hasRoom ? [] : generated)].map(({ path }) => path));
    const { masked, leftOut } = await masker.patch({ patch, wholeFiles, target, skipped });
    for (const { path } of outside) leftOut.set(path, 'outside');
    await rename(target, file);
    return { file, files, leftOut, wasMasked: masked.length > 0 };
  } finally {
    await Promise.all([patch, wholeFiles, target].map((temporary) => rm(temporary, { force: true })));
  }
}

export function describeLeftOut({ files, leftOut }: Awaited<ReturnType<typeof savePatch>>): Observation[] {
  return [...new Set(leftOut.values())].map((reason) => ({
    kind: 'left-out-of-diff',
    reason,
    files: files.filter(({ path }) => leftOut.get(path) === reason),
  }));
}

/** The review's Diff, inline or spilled, with each reason why it would not apply byte for byte. */
export async function buildDiff(
  source: ReviewSource,
  masker: Masker,
  span: Span,
): Promise<Pick<ReviewRequest, 'diff' | 'leftOutOfDiff'> & { caveats: Observation[]; patches: FilePatch[] }> {
  const saved = await savePatch(source, masker, span, FILES.patch);
  const { file, files: changed, leftOut, wasMasked } = saved;
  const files = changed.filter(({ path }) => !leftOut.has(path));
  const binary = files.filter(({ added }) => added === null).map(({ path }) => path);
  const caveats: Observation[] = [...aboutPaths('binary-files', binary), ...describeLeftOut(saved)];
  if (wasMasked) caveats.push({ kind: 'patch-masked' });
  const patches = (await readPatch(file)) ?? [];
  const hidden = changed.filter(({ path }) => leftOut.has(path));
  const rest = {
    caveats,
    patches,
    ...(hidden.length > 0 && { leftOutOfDiff: await listCounts(hidden.slice(0, MAX_LEFT_OUT), masker) }),
  };
  const text = await readIfInline(file);
  if (text === null) {
    const more = files.length - MAX_COUNTED_FILES;
    if (more > 0) caveats.push({ kind: 'more-files', count: more });
    const counts = await listCounts(files.slice(0, MAX_COUNTED_FILES), masker);
    return { diff: { kind: 'spilled', path: `${STATE_DIRECTORY}/${FILES.patch}`, files: counts }, ...rest };
  }
  await rm(file);
  const patch = printable(text);
  if (patch !== text) caveats.push({ kind: 'control-characters' });
  return { diff: { kind: 'inline', patch }, ...rest };
}

function listCounts(files: FileCounts[], masker: Masker): Promise<FileCounts[]> {
  const named = async (each: FileCounts) => ({ ...each, path: listPaths([await masker.names(each.path)]) });
  return Promise.all(files.map(named));
}

/** Bytes that are not UTF-8 would not survive inside the review, so they spill too. */
async function readIfInline(file: string): Promise<string | null> {
  if ((await stat(file)).size > MAX_INLINE_BYTES) return null;
  const bytes = await readFile(file);
  const text = bytes.toString();
  return isUtf8(bytes) && text.split('\n').length - 1 <= MAX_INLINE_LINES ? text : null;
}
