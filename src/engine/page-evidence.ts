import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { unlessMissing } from '../errors.js';
import { wordObservation } from '../review/observations/wordings.js';
import type { PageDiff } from '../review/page/write-page.js';
import { describeLeftOut, savePatch } from '../review/patch.js';
import { withProof } from '../review/proof/describe.js';
import { type ProofResults, proofResultsSchema } from '../review/proof/proof.js';
import { statePath } from '../run/store/state-directory.js';
import type { RoundView, RunView } from '../run/view.js';
import { printable } from '../text/printable.js';
import { parseJson } from '../workspace/git/stored-values.js';
import { createMasker, type Masker } from '../workspace/secrets/masker.js';
import { FILES, roundFile, SECRETS_MEMORY } from '../workspace/state-files.js';
import { scratchPath } from '../workspace/workspace.js';
import type { RunChange } from './run-change.js';

/** The masked diff, and the view with each check's proof. The masker has learnt the secrets in the diff. */
export async function gatherForPage(
  change: RunChange,
  view: RunView,
): Promise<{ view: RunView; diff: PageDiff; masker: Masker }> {
  const { run, workspace, span, folder } = change;
  const masker = createMasker(workspace.repository, { memoryFile: path.posix.join(folder, SECRETS_MEMORY) });
  const saved = await savePatch(change, masker, span, scratchPath(workspace));
  const notes = describeLeftOut(saved).map(async (each) => printable(await masker.names(wordObservation(each).text)));

  // What was tried says nothing of files that have changed since.
  const isReviewed = run.round.review?.current && run.round.review.rebased === span.to;
  const latest = isReviewed ? await readProof(change, view.round) : undefined;
  const earlier = view.earlierRounds.map(async (round) => addProof(round, await readProof(change, round)));
  return {
    masker,
    view: { ...view, earlierRounds: await Promise.all(earlier), round: addProof(view.round, latest) },
    diff: {
      patch: await readFile(saved.file, 'utf8'),
      notes: await Promise.all(notes),
      unnoticed: latest?.brokenLines?.unnoticed ?? [],
    },
  };
}

function addProof(round: RoundView, results: ProofResults | undefined): RoundView {
  return { ...round, checks: withProof(round.checks, results?.proof ?? []) };
}

async function readProof({ workspace, folder }: RunChange, { number }: RoundView): Promise<ProofResults | undefined> {
  const file = statePath(workspace.repository.root, folder, roundFile(number, FILES.proof));
  return proofResultsSchema.safeParse(parseJson((await readFile(file, 'utf8').catch(unlessMissing)) ?? '')).data;
}
