import type { Deviation, ReviewRequest, StepResult, Verification } from '../documents/review-request/schema.js';
import { configOfRun } from '../run/config/config-in-force.js';
import type { Notice } from '../run/notices/notice.js';
import { firstRound, hasPlan, roundNumber } from '../run/progress/phase.js';
import { mapTexts } from '../text/map-texts.js';
import { printable, printableLine } from '../text/printable.js';
import { readTemplate } from '../text/templates.js';
import { createMasker, type Masker } from '../workspace/secrets/masker.js';
import { describeSnapshotGaps } from '../workspace/snapshots/gaps.js';
import { FILES, STATE_DIRECTORY } from '../workspace/state-files.js';
import { describeEarlierFindings } from './earlier-findings.js';
import { describeLaterEdits } from './later-edits/describe-later-edits.js';
import { findLaterEdits, type LaterEdit } from './later-edits/find-later-edits.js';
import { describeMoves } from './moves/describe-moves.js';
import { gatherFacts } from './observations/gather-facts.js';
import { observe, observeScope, type ReviewFacts } from './observations/observe.js';
import { type Observation, type WordedObservation, wordObservation } from './observations/wordings.js';
import { cutPassingOutput } from './passing-output.js';
import { buildDiff, savePatch } from './patch.js';
import type { ReviewSource } from './source.js';

/** Builds the review of `tree` from the run's evidence, whatever its size, and saves the patches that go with it. */
export async function assembleReview(
  source: ReviewSource,
  tree: string,
): Promise<{ review: ReviewRequest; attachments: string[]; notices: Notice[]; observations: WordedObservation[] }> {
  const { run, view, workspace, standsAlone } = source;
  const masker = createMasker(workspace.repository);
  const facts = await gatherFacts(source, tree);
  const from = standsAlone ? run.base : run.round.start.tree;
  const { diff, caveats, patches, ...leftOut } = await buildDiff(source, masker, { from, to: tree });
  const cumulative = await saveCumulativePatch(source, masker, tree);
  const edits = await findLaterEdits(source, tree);
  const laterEdits = await describeLaterEdits(source, masker, edits, patches);
  const notesFrom = (who: Deviation['source']) =>
    run.round.notes.flatMap((note) => (note.source === who ? note.text : []));
  const observed: Observation[] = [
    ...describeSpan(source, facts),
    ...observe(run, view, facts),
    ...source.proofNotes,
    ...caveats,
    ...described('not-in-snapshots', await describeSnapshotGaps(workspace, run.round.start.tree)),
    ...described('noted-during-run', notesFrom('observed')),
  ];
  const texts = {
    ...(await describeIntent(source)),
    stepResults: view.round.steps.map((result, index) => withEditors(result, index + 1, edits)),
    verification: source.verification,
    claims: notesFrom('claimed'),
  };
  const { claims, ...masked } = await mapTexts(texts, (text) => maskText(masker, text));
  const maskedHere = await maskObservations(masker, observed.map(wordObservation));
  // The others come from patches that are masked already.
  const observations = [
    ...described('later-edit', laterEdits.texts).map(wordObservation),
    ...maskedHere,
    ...[...described('moved', describeMoves(patches)), ...(await describeMasks(source, masker))].map(wordObservation),
  ];
  const deviations = [
    ...observations.map(({ text }): Deviation => ({ source: 'observed', text })),
    ...claims.map((text): Deviation => ({ source: 'claimed', text })),
  ];
  const verification = masked.verification.map(trimRow);
  const review = {
    ...masked,
    diff,
    ...leftOut,
    ...cumulative,
    verification,
    deviations,
    ...(await teachPlanFormat(source)),
  };
  const attachments = [...(diff.kind === 'spilled' ? [diff.path] : []), ...laterEdits.spilled];
  const notices: Notice[] = observeScope(run, facts);
  if (facts.changed.length === 0 && !run.round.stepwise && !run.round.branch) notices.push({ kind: 'empty-diff' });
  return { review, attachments, notices, observations };
}

/** What was asked for: the goals and, for a new chat, the plan and what earlier reviews found. */
async function describeIntent(
  source: ReviewSource,
): Promise<Pick<ReviewRequest, 'goal' | 'firstGoal' | 'earlierFindings' | 'plan'>> {
  const { run, standsAlone } = source;
  const [first] = run.earlierRounds;
  return {
    goal: run.round.plan.goal,
    ...(first && { firstGoal: first.plan.goal }),
    ...(first && standsAlone && { earlierFindings: await describeEarlierFindings(source) }),
    ...(standsAlone && hasPlan(run.round) && { plan: run.round.plan }),
  };
}

/** A chat that wrote no plan has never had the architect's sheet. The review itself says how to give a verdict. */
async function teachPlanFormat({
  run,
  workspace,
  standsAlone,
}: ReviewSource): Promise<Pick<ReviewRequest, 'planFormat'>> {
  const first = firstRound(run);
  if (hasPlan(first) || (first !== run.round && !standsAlone)) return {};
  const [sheet = ''] = readTemplate('architect.md').split('\n## Mode B');
  const { requiredSections = [] } = await configOfRun(run, workspace.repository.root);
  const required = requiredSections.map((name) => `\n\nA plan must also have the section "## ${printableLine(name)}".`);
  return { planFormat: sheet.trim() + required.join('') };
}

/** From round 2 on. A review that stands alone has this patch as its Diff, and names no second one. */
async function saveCumulativePatch(source: ReviewSource, masker: Masker, tree: string) {
  const { run, standsAlone } = source;
  if (run.earlierRounds.length === 0) return {};
  await savePatch(source, masker, { from: run.base, to: tree }, FILES.cumulativePatch);
  return standsAlone ? {} : { cumulativePatchPath: `${STATE_DIRECTORY}/${FILES.cumulativePatch}` };
}

function describeSpan({ run, standsAlone }: ReviewSource, { changed }: ReviewFacts): Observation[] {
  if (!standsAlone || run.earlierRounds.length === 0) return [];
  return [{ kind: 'diff-of-all-rounds', rounds: roundNumber(run), paths: changed }];
}

async function describeMasks({ run }: ReviewSource, masker: Masker): Promise<Observation[]> {
  const counted = masker.summary();
  const onlyInOutput = [...new Set(run.round.masked)].filter(
    (label) => !counted.some((line) => line.startsWith(`${label} (`)),
  );
  // A label may name a file.
  const secrets = await Promise.all([...counted, ...onlyInOutput].map(masker.names));
  return secrets.length > 0 ? [{ kind: 'secrets-masked', labels: secrets }] : [];
}

function withEditors(result: StepResult, step: number, edits: LaterEdit[]): StepResult {
  const editors = edits.filter(({ owners }) => owners.includes(step)).map(({ editor }) => editor);
  if (result.status !== 'FAILED' || editors.length === 0) return result;
  return { ...result, note: `${result.note}; ${editors.join(' and ')} edited its files` };
}

function trimRow(row: Verification): Verification {
  const hasSucceeded = row.status === 'PASS' && row.exitCode === 0;
  const output = hasSucceeded ? cutPassingOutput(row.output, row.expected) : row.output;
  return { ...row, reason: printableLine(row.reason), output };
}

async function maskText(masker: Masker, text: string): Promise<string> {
  return printable((await masker.text(text)).replaceAll('\r\n', '\n')).trimEnd();
}

/** Where a sentence held a secret, its paths may too. */
async function maskObservations(masker: Masker, observations: WordedObservation[]): Promise<WordedObservation[]> {
  const masked: WordedObservation[] = [];
  for (const observation of observations) {
    const text = await maskText(masker, observation.text);
    masked.push(text === observation.text ? observation : { kind: observation.kind, text });
  }
  return masked;
}

function described(kind: Extract<Observation, { description: string }>['kind'], descriptions: string[]): Observation[] {
  return descriptions.map((description) => ({ kind, description }));
}
