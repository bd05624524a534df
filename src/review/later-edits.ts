import { createReadStream, createWriteStream } from 'node:fs';
import { appendFile, readFile, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { FILES, STATE_DIRECTORY } from '../machine/files.js';
import { filesOf, nameOf } from '../machine/progress.js';
import { matchPlanPaths } from '../machine/scope.js';
import type { Stage } from '../machine/state.js';
import { codeBlock, codeSpan, prose, writeMarkdown } from '../markdown/write.js';
import type { Masker } from '../secrets/masker.js';
import { statePath } from '../store/state-directory.js';
import { listPaths } from '../text/list-paths.js';
import { printable } from '../text/printable.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import { type Span, savePatch } from './patch.js';
import type { ReviewSource } from './source.js';

const MAX_DELTA_BYTES = 6_000;
const MAX_TOTAL_BYTES = 30_000;
const TEST_PATH = /(?:^|[/._-])(?:tests?|specs?|snapshots?|fixtures?)(?:[/._-]|$)|[a-z]Tests?\./;

interface Edit extends Span {
  sentence: string;
  editor: string;
  /** The steps whose files these are. */
  owners: (number | null)[];
}

/**
 * The edits that the Diff cannot show, because it has only their outcome: to a file after its step was verified, and
 * to a test after it had failed. That is how a test gets weakened. `spilled` names the file that holds the long ones.
 */
export async function describeLaterEdits(
  source: ReviewSource,
  masker: Masker,
  tree: string,
): Promise<{ texts: string[]; spilled: string[]; editorsOf: (step: number) => string[] }> {
  const overflow = statePath(source.workspace.repository.root, FILES.laterEdits);
  const shownAs = `${STATE_DIRECTORY}/${FILES.laterEdits}`;
  await rm(overflow, { force: true });
  const texts: string[] = [];
  let room = MAX_TOTAL_BYTES;
  let hasSpilled = false;
  const edits = source.run.round.stepwise ? [...(await findGap(source)), ...(await findEdits(source, tree))] : [];
  for (const edit of edits) {
    const { file } = await savePatch(source, masker, edit, 'delta.tmp');
    const { size } = await stat(file);
    const sentence = await masker.names(edit.sentence);
    if (size <= Math.min(room, MAX_DELTA_BYTES)) {
      room -= size;
      const delta = printable((await readFile(file, 'utf8')).replaceAll('\r\n', '\n')).trimEnd();
      texts.push(writeMarkdown([prose(sentence), codeBlock(delta, 'diff')]).trimEnd());
    } else {
      hasSpilled = true;
      await appendFile(overflow, `# ${sentence}\n`);
      await pipeline(createReadStream(file), createWriteStream(overflow, { flags: 'a' }));
      texts.push(`${sentence} That edit is in ${codeSpan(shownAs)}.`);
    }
    await rm(file);
  }
  const editorsOf = (step: number): string[] =>
    edits.filter(({ owners }) => owners.includes(step)).map(({ editor }) => editor);
  return { texts, spilled: hasSpilled ? [shownAs] : [], editorsOf };
}

/** What changed between the last round's review and this round's start is in the Diff of neither. */
async function findGap(source: ReviewSource): Promise<Edit[]> {
  const { earlierRounds, round } = source.run;
  const [from, to] = [earlierRounds.at(-1)?.review?.rebased, round.start.tree];
  if (from === undefined) return [];
  const only = (await changedPaths(source.workspace, from, to)).filter((path) => !round.adopted.includes(path));
  const sentence = `${listPaths(only, codeSpan)} changed between the last review and the start of this round's Diff. That may be the person's own work.`;
  return only.length > 0 ? [{ from, to, only, sentence, editor: '', owners: [] }] : [];
}

async function findEdits(source: ReviewSource, tree: string): Promise<Edit[]> {
  const { run } = source;
  const store = source.workspace;
  const edits: Edit[] = [];
  const verified: { stage: Stage; owns: (path: string) => boolean }[] = [];
  for (const stage of run.round.stages) {
    const to = stage.step === null ? tree : (stage.end ?? tree);
    const changed = await changedPaths(store, stage.start.tree, to);
    const editor = stage.step === null ? 'Work after the last step' : nameOf(stage);
    const earlier = verified.filter(({ owns }) => changed.some(owns));
    if (earlier.length > 0) {
      const only = changed.filter((path) => earlier.some(({ owns }) => owns(path)));
      const owners = earlier.map((owner) => owner.stage);
      const sentence = `${editor} edited ${listPaths(only, codeSpan)} after the checks of ${owners.map(nameOf).join(' and ')} had run.`;
      edits.push({ from: stage.start.tree, to, only, sentence, editor, owners: owners.map(({ step }) => step) });
    }
    if (stage.firstFailedOn !== null && stage.step !== null) {
      const only = (await changedPaths(store, stage.firstFailedOn, to)).filter((path) => TEST_PATH.test(path));
      const sentence = `${editor} edited ${listPaths(only, codeSpan)} after its check had failed.`;
      if (only.length > 0) edits.push({ from: stage.firstFailedOn, to, only, sentence, editor, owners: [] });
    }
    if (stage.closed === null) break;
    const isListed = matchPlanPaths(run, filesOf(run.round.plan, stage) ?? []);
    const wasChanged = new Set(changed.filter((path) => !run.writtenByChecks.includes(path)));
    if (stage.closed === 'done') verified.push({ stage, owns: (path) => isListed(path) || wasChanged.has(path) });
  }
  return edits;
}
