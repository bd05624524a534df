import { posix } from 'node:path';
import type { Deviation, ReviewRequest, StepResult, Verification } from '../documents/review-request/schema.js';
import { ignoredFiles, readHead, resolveTree } from '../git/repository.js';
import { FILES, STATE_DIRECTORY } from '../machine/files.js';
import { stepResultsOf, verificationOf } from '../machine/results.js';
import { createMasker, type Masker } from '../secrets/masker.js';
import { printable, printableLine } from '../text/printable.js';
import { findBlindSpots } from '../workspace/snapshots/blind-spots.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import { describeLaterEdits } from './later-edits.js';
import { type Facts, observe, observeScope } from './observations.js';
import { buildDiff, savePatch } from './patch.js';
import type { ReviewSource } from './source.js';

/** Of all checks together, so that the review stays within what a chat, and the parser, will take. */
const MAX_OUTPUT_CHARACTERS = 60_000;
const PASSING_OUTPUT_LINES = 8;

/** Builds the review of `tree` from the run's evidence, and saves the patches that go with it. */
export async function assembleReview(
  source: ReviewSource,
  tree: string,
): Promise<{ review: ReviewRequest; attachments: string[]; masker: Masker; notices: string[] }> {
  const { run } = source;
  const [first] = run.earlierRounds;
  const masker = await createMasker(source.workspace.repository);
  const facts = await gatherFacts(source, tree);
  const { diff, caveats } = await buildDiff(source, masker, { from: run.round.start.tree, to: tree });
  if (first) await savePatch(source, masker, { from: run.base, to: tree }, FILES.cumulativePatch);
  const laterEdits = await describeLaterEdits(source, masker, tree);
  const observed = [
    ...observe(run, facts),
    ...caveats,
    ...(await findBlindSpots(source.workspace, run.round.start.tree)),
  ];
  const notes = [...observed.map(asObserved), ...run.round.notes];
  const masked = await Promise.all(notes.map(async (note) => ({ ...note, text: await maskText(masker, note.text) })));
  const review: ReviewRequest = {
    goal: await masker.text(run.round.plan.goal),
    ...(first && {
      firstGoal: await masker.text(first.plan.goal),
      cumulativePatchPath: `${STATE_DIRECTORY}/${FILES.cumulativePatch}`,
    }),
    stepResults: await Promise.all(
      stepResultsOf(run.round).map((result, index) =>
        maskNote(masker, withEditors(result, laterEdits.editorsOf(index + 1))),
      ),
    ),
    diff,
    verification: await maskVerification(masker, verificationOf(run)),
    deviations: [...laterEdits.texts.map(asObserved), ...masked],
  };
  const counted = masker.summary();
  const onlyInOutput = [...new Set(run.round.masked)].filter(
    (label) => !counted.some((line) => line.startsWith(`${label} (`)),
  );
  // A label may name a file.
  const secrets = await Promise.all([...counted, ...onlyInOutput].map(masker.names));
  if (secrets.length > 0) review.deviations.push(asObserved(printableLine(`Masked as secret: ${secrets.join('; ')}`)));
  review.deviations.sort((a, b) => Number(a.source === 'claimed') - Number(b.source === 'claimed'));
  const attachments = [...(diff.kind === 'spilled' ? [diff.path] : []), ...laterEdits.spilled];
  const notices = observeScope(run, facts);
  if (facts.changed.length === 0 && !run.round.stepwise)
    notices.push('The diff is empty. If the work is already committed, give --base <the commit before it>.');
  return { review, attachments, masker, notices };
}

async function gatherFacts(source: ReviewSource, tree: string): Promise<Facts> {
  const { origin, round, lastSeen, settings } = source.run;
  const planned = round.plan.steps
    .flatMap(({ files }) => files ?? [])
    .map((file) => posix.join(settings.workdir, file));
  const store = source.workspace;
  const changed = await changedPaths(store, round.start.tree, tree);
  const overlap = origin?.uncommitted.filter((path) => changed.includes(path)) ?? [];
  const commit = overlap.length > 0 ? origin?.head.commit : null;
  const stillUncommitted = commit
    ? await changedPaths(store, await resolveTree(source.workspace.repository, commit), tree)
    : overlap;
  const finalRanOnIt = round.stages.at(-1)?.ran?.before === tree;
  return {
    changed,
    head: await readHead(source.workspace.repository),
    reverted: overlap.filter((path) => !stillUncommitted.includes(path)),
    rewritten: finalRanOnIt ? await changedPaths(store, tree, lastSeen) : [],
    ignored: (await ignoredFiles(source.workspace.repository, planned)).filter((path) => !changed.includes(path)),
  };
}

function withEditors(result: StepResult, editors: string[]): StepResult {
  if (result.status !== 'FAILED' || editors.length === 0) return result;
  return { ...result, note: `${result.note}; ${editors.join(' and ')} edited its files` };
}

async function maskNote(masker: Masker, result: StepResult): Promise<StepResult> {
  return result.note ? { ...result, note: await masker.text(result.note) } : result;
}

async function maskVerification(masker: Masker, rows: Verification[]): Promise<Verification[]> {
  let room = MAX_OUTPUT_CHARACTERS;
  const masked: Verification[] = [];
  for (const row of rows) {
    const whole = await maskText(masker, row.output);
    const key =
      row.status === 'PASS' && row.exitCode === 0 ? whole.split('\n').slice(-PASSING_OUTPUT_LINES).join('\n') : whole;
    room -= key.length;
    masked.push({
      ...row,
      command: row.command && (await masker.text(row.command)),
      expected: await masker.text(row.expected),
      reason: printableLine(await masker.text(row.reason)),
      output:
        room >= 0 || key === '' ? key : `(left out to keep the review small; see ${STATE_DIRECTORY}/${FILES.logs})`,
    });
  }
  return masked;
}

async function maskText(masker: Masker, text: string): Promise<string> {
  return printable((await masker.text(text)).replaceAll('\r\n', '\n')).trimEnd();
}

function asObserved(text: string): Deviation {
  return { source: 'observed', text };
}
