import { posix } from 'node:path';
import type { ReadFile } from '../../documents/edits/edit.js';
import type { PlacedFile } from '../../documents/edits/placement.js';
import { describeCommands, previewDiff } from '../../documents/edits/preview-diff.js';
import type { Plan } from '../../documents/plan/schema.js';
import { planIn } from '../../documents/plan-of-message.js';
import { type Bans, readBans } from '../../documents/scope/bans.js';
import { requireOpenRun, requireSameJob } from '../../run/decide/guards.js';
import type { Message } from '../../run/decide/request.js';
import type { Notice } from '../../run/notices/notice.js';
import { aboutPaths } from '../../run/notices/wordings.js';
import { resolveDrops } from '../../run/owed/drops.js';
import { planNextRound } from '../../run/owed/next-round.js';
import { awaitsCorrection, correctPlan } from '../../run/progress/correction.js';
import { firstRound, runUnderway } from '../../run/progress/phase.js';
import { bansIn, bansOn } from '../../run/progress/scope.js';
import type { RunState } from '../../run/state.js';
import { createMasker } from '../../workspace/secrets/masker.js';
import { readMessage } from '../loading/read-message.js';
import { freezeSettings } from '../loading/settings.js';
import { diagnoseMismatch } from '../loading/warnings.js';
import type { PlanOptions } from '../options.js';
import { type NumberedStep, placeEditsIn, unwrittenSteps } from '../place-edits.js';
import { withReadOnlySession } from '../read-only-session.js';
import { type RunReport, reportOf } from '../report/report.js';
import { serve, withNoticesFirst } from '../serve.js';

export interface Preview {
  /** It has the diff of the plan's own code, and what does not fit. */
  report: RunReport & { diff: string };
  /** The plan as it would be loaded, with the steps that it carries over. */
  plan: Plan | undefined;
  /** Those of its steps that are still to be done. */
  steps: NumberedStep[];
}

/** A dry run. */
export function previewEdits(input: string | Plan | null, options: PlanOptions): Promise<Preview> {
  return withReadOnlySession(options, async (session) => {
    const { root, state, workspace } = session;
    const message = input === null ? undefined : await readMessage(workspace.repository, input, options);
    const work = workToPreview(state, message);
    const run = runUnderway(state);
    const { workdir } = run?.settings ?? (await freezeSettings(root, options));
    const basis = { run: run?.id ?? null, message: message?.digest ?? run?.message ?? '' };
    const { steps, bans } = work ?? { steps: [], bans: readBans([], []) };
    const { read, placements, mismatches } = placeEditsIn(workspace, { workdir, bans, basis }, steps);
    const { diff, hidden } = await maskedDiff(
      root,
      workdir,
      placements.flatMap(({ files, later }) => [...files, ...later.files]),
      read,
    );
    const leftOver = placements.filter(
      ({ complete, command, problems }) => !complete && !command && problems.length === 0,
    );
    const request = { type: 'preview', hasPlan: work !== undefined, fits: mismatches.length === 0 } as const;
    const notices = leftOver.map(({ step }): Notice => ({ kind: 'needs-executor', step }));
    notices.push(...aboutPaths('not-previewed', hidden));
    const report = await reportOf(session, withNoticesFirst(notices, await serve(session, request)));
    const diagnostics = [
      ...(message?.diagnostics ?? []),
      ...mismatches.map((each) => diagnoseMismatch(each, message?.text ?? '')),
    ];
    const commands = await createMasker({ root }).text(placements.map(describeCommands).join(''));
    return { report: { ...report, diagnostics, diff: commands + diff }, plan: work?.plan, steps };
  });
}

/** Each side is masked whole, since a hunk may hold only a part of a secret. `hidden` are the files not to quote. */
async function maskedDiff(root: string, workdir: string, placed: PlacedFile[], read: ReadFile) {
  const masker = createMasker({ root });
  const quote = async (text: string | null, path: string) => text && masker.quote(text, posix.join(workdir, path));
  const before = new Map<string, string | null>();
  const hidden = new Set<string>();
  for (const path of new Set(placed.map((file) => file.path))) {
    const text = read(path);
    before.set(path, await quote(text, path));
    if (text !== null && before.get(path) === null) hidden.add(path);
  }
  const files = [];
  for (const { path, text, renamedFrom } of placed) {
    if (renamedFrom && hidden.has(renamedFrom)) hidden.add(path);
    if (!hidden.has(path)) files.push({ path, text: text && (await masker.text(text, path)) });
  }
  return { diff: await previewDiff(files, (path) => before.get(path) ?? null), hidden: [...hidden] };
}

function workToPreview(
  state: RunState | null,
  message: Message | undefined,
): { plan: Plan; steps: NumberedStep[]; bans: Bans } | undefined {
  const underway = runUnderway(state);
  if (!message || underway?.message === message.digest) {
    const run = requireOpenRun(state);
    return { plan: run.round.plan, steps: unwrittenSteps(run), bans: bansIn(run) };
  }
  const given = planIn(message.document);
  if (!given) return undefined;
  requireSameJob(state, message);
  const { plan, kept } = underway ? planToRun(underway, message, given) : { plan: given, kept: 0 };
  // A fix plan stays bound by what the run's first plan forbids.
  const inherited = underway ? firstRound(underway).plan.doNot : [];
  return {
    plan,
    steps: plan.steps
      .map((step, index) => ({ number: index + 1, step: { ...step, executed: { count: 0, changed: [] } } }))
      .slice(kept),
    bans: bansOn(plan, [...inherited, ...plan.doNot]),
  };
}

/** The plan as a load of the message would put it together. */
function planToRun(state: RunState, { document }: Message, given: Plan): { plan: Plan; kept: number } {
  const drops = document?.kind === 'review-reply' ? resolveDrops(state, document.value).steps : [];
  const next = planNextRound(state, given, drops);
  return awaitsCorrection(state) ? correctPlan(state, given, drops) : { plan: next.plan, kept: 0 };
}
