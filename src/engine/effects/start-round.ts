import { rm } from 'node:fs/promises';
import { renderPlan } from '../../documents/plan/render.js';
import type { Plan } from '../../documents/plan/schema.js';
import type { EffectOf, Result } from '../../run/decide/decision.js';
import type { Message } from '../../run/decide/request.js';
import type { RunEvent } from '../../run/events.js';
import { type EventOf, FORMAT_VERSION, type Settings } from '../../run/events.js';
import { withProjectChecks } from '../../run/owed/project-checks.js';
import { roundNumber } from '../../run/progress/phase.js';
import { newRunId } from '../../run/store/archive.js';
import { saveStateFile, statePath } from '../../run/store/state-directory.js';
import type { StepName } from '../../run/stored-values.js';
import { readReflog } from '../../workspace/git/history/reflog.js';
import { resolveTree } from '../../workspace/git/repository.js';
import { saveRestorePoint } from '../../workspace/restore/restore-point.js';
import { NO_MEMORY, readMemory } from '../../workspace/secrets/memory.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import { FILES, roundFile } from '../../workspace/state-files.js';
import { describeSettings, freezeSettings } from '../loading/settings.js';
import { listIgnoredAtStart, rememberSecrets } from '../remember-secrets.js';
import type { Session } from '../session.js';

/** Starts a run, and archives an earlier `run`. */
export async function startRun(session: Session, { message, plan, finished }: EffectOf<'start-run'>): Promise<Result> {
  const base = finished && (await resolveTree(session.repository, finished.branch?.commit));
  const settings = await freezeSettings(session.root, session.options);
  if (session.state?.ended === null)
    await session.record({ type: 'run-ended', how: 'replaced', message: null, forced: false });
  // The snapshots of the run before have gone to its archive.
  session.observer.forget();
  await savePlan(session, message, plan, 1);
  const round = { ...(await describeRound(session, message, plan, settings, base)), branch: finished?.branch };
  await rememberSecrets(session, { ...NO_MEMORY, ignored: await listIgnoredAtStart(session, base) }, round.start);
  await session.record({ type: 'run-started', formatVersion: FORMAT_VERSION, id: newRunId(), settings }, round);
  return { notices: await describeSettings(session.root, settings) };
}

/** Starts the next round of the open run from a fix plan. */
export async function startRound(session: Session, effect: EffectOf<'start-round'>): Promise<Result> {
  const { message, plan, carried, owed, drops } = effect;
  await saveReply(session, message);
  // With steps of an earlier round, the plan is no longer the message's text.
  const source = carried.length > 0 ? { ...message, kind: null } : message;
  await savePlan(session, source, plan, roundNumber(session.run) + 1);
  const round = await describeRound(session, message, plan, session.run.settings);
  await rememberSecrets(session, readMemory(session.root), round.start);
  await session.record(...dropping(drops), { ...round, carried, owed });
  // The last round's review is kept with that round. Left here, it could be sent for this one.
  const stale = [FILES.review, FILES.patch, FILES.cumulativePatch, FILES.laterEdits, FILES.wholeReview];
  await Promise.all(stale.map((name) => rm(statePath(session.root, name), { force: true })));
  return {};
}

export function dropping(steps: StepName[]): RunEvent[] {
  return steps.length > 0 ? [{ type: 'steps-dropped', steps }] : [];
}

export async function saveReply(session: Session, { text }: Message): Promise<void> {
  await saveStateFile(session.root, roundFile(roundNumber(session.run), 'reply.md'), text);
}

/** These copies are for people. The run follows the plan in its log, so editing them weakens no check. */
async function savePlan(session: Session, { kind, text }: Message, plan: Plan, round: number): Promise<void> {
  const markdown = kind === 'plan' ? text : renderPlan(plan);
  await saveStateFile(session.root, roundFile(round, FILES.plan), markdown);
  await saveStateFile(session.root, FILES.plan, markdown);
}

async function describeRound(
  session: Session,
  message: Message,
  plan: Plan,
  settings: Settings,
  base?: string,
): Promise<EventOf<'round-started'>> {
  const store = session.snapshots();
  const stepwise = base === undefined;
  const startedAt = Date.now();
  const start = stepwise ? await session.observer.lookFor(plan.steps, settings.workdir) : { tree: base };
  const { tree } = start;
  const { isMerging, ...head } = await session.observer.lookAtHead();
  const [latestMove] = await readReflog(session.repository, 1);
  return {
    type: 'round-started',
    stepwise,
    plan: withProjectChecks(plan, settings),
    verdict: message.document?.kind === 'review-reply' ? message.document.value.verdict : null,
    message: message.digest,
    messageFile: message.file,
    unreadChecks: message.unreadChecks,
    ...allowedRisksOf(message),
    head,
    reflogMark: latestMove?.mark,
    isMerging,
    startedAt,
    start: { ...start, point: stepwise ? await saveRestorePoint(store, tree) : null },
    // After a `run`, what is uncommitted is the work under review, not the person's own.
    uncommitted:
      stepwise && session.state?.ended !== null
        ? await changedPaths(store, await resolveTree(session.repository), tree)
        : [],
  };
}

/** Puts a corrected plan in the place of the round's. */
export async function correctRound(
  session: Session,
  { message, plan, kept, carried, owed, drops }: EffectOf<'correct-plan'>,
): Promise<Result> {
  await savePlan(session, { ...message, kind: null }, plan, roundNumber(session.run));
  const { digest, file, unreadChecks } = message;
  await session.record(...dropping(drops), {
    type: 'plan-corrected',
    plan: withProjectChecks(plan, session.run.settings),
    kept,
    carried,
    owed,
    message: digest,
    messageFile: file,
    unreadChecks,
    ...allowedRisksOf(message),
  });
  session.observer.forget();
  return {};
}

function allowedRisksOf({ risks }: Message): { allowedRisks?: string[] } {
  return risks.length > 0 ? { allowedRisks: risks.map(({ command }) => command) } : {};
}
