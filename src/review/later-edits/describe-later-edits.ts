import { createReadStream, createWriteStream } from 'node:fs';
import { appendFile, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { codeSpan } from '../../documents/markdown/write.js';
import { statePath } from '../../run/store/state-directory.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { type FilePatch, readPatch } from '../../workspace/git/read-patch.js';
import type { Masker } from '../../workspace/secrets/masker.js';
import { FILES, STATE_DIRECTORY } from '../../workspace/state-files.js';
import { withExcerpt } from '../excerpt.js';
import { savePatch } from '../patch.js';
import type { OldTests } from '../proof/proof.js';
import type { ReviewSource } from '../source.js';
import type { LaterEdit } from './find-later-edits.js';
import { ShownLines } from './shown-lines.js';

const MAX_EDIT_CHARACTERS = 6_000;
const MAX_TOTAL_CHARACTERS = 30_000;
const OVERFLOW = `${STATE_DIRECTORY}/${FILES.laterEdits}`;

/**
 * Names each edit that the plan did not order, or that may weaken a test, with those of its lines that `diff` cannot
 * show. `spilled` names the file that holds the long ones.
 */
export async function describeLaterEdits(
  source: ReviewSource,
  masker: Masker,
  edits: LaterEdit[],
  diff: FilePatch[],
): Promise<{ texts: string[]; spilled: string[] }> {
  const overflow = statePath(source.workspace.repository.root, FILES.laterEdits);
  await rm(overflow, { force: true });
  const shown = new ShownLines(edits.length > 0 ? diff : []);
  const texts: string[] = [];
  let room = MAX_TOTAL_CHARACTERS;
  let hasSpilled = false;
  for (const edit of edits) {
    const { file } = await savePatch(source, masker, edit, 'delta.tmp');
    const { paths, files } = selectNotable(edit, await readPatch(file), source.oldTests);
    if (paths.length > 0) {
      const taken = files && shown.take(files);
      const sentence = (await masker.names(edit.describe(paths))) + pointTo(taken?.shownAt ?? []);
      if (taken && taken.excerpt.length <= Math.min(room, MAX_EDIT_CHARACTERS)) {
        room -= taken.excerpt.length;
        texts.push(taken.excerpt ? withExcerpt(sentence, taken.excerpt) : sentence);
      } else {
        hasSpilled = true;
        await appendFile(overflow, `# ${sentence}\n${taken ? `${taken.excerpt}\n` : ''}`);
        if (!taken) await pipeline(createReadStream(file), createWriteStream(overflow, { flags: 'a' }));
        texts.push(`${sentence} That edit is in ${codeSpan(OVERFLOW)}.`);
      }
    }
    await rm(file);
  }
  return { texts, spilled: hasSpilled ? [OVERFLOW] : [] };
}

function pointTo(places: string[]): string {
  return places.length === 0
    ? ''
    : ` Shown already, in the Diff or above: its changes at ${listPaths(places, codeSpan)}.`;
}

/** Passes over an ordered edit that is to no test, or that only adds to one whose earlier form passes on the new code. */
function selectNotable({ only, isOrdered }: LaterEdit, files: FilePatch[] | null, oldTests: OldTests[]) {
  const byPath = new Map(files?.flatMap((file) => [[file.from, file] as const, [file.to, file] as const]));
  const paths = only.filter((path) => {
    const results = oldTests.filter((each) => each.paths.includes(path));
    const onlyAdds = byPath.get(path)?.hunks.every((rows) => rows.every(({ mark }) => mark !== '-'));
    return !isOrdered(path) || results.some(({ result }) => result !== 'pass' || !onlyAdds);
  });
  // A name that is masked or quoted in the patch matches no path.
  const notable = new Set(paths);
  const passedOver = new Set(only.filter((path) => !notable.has(path)).map((path) => byPath.get(path)));
  return { paths, files: files?.filter((file) => !passedOver.has(file)) ?? null };
}
