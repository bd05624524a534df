import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { unlessMissing } from '../../errors.js';
import { type ProofResults, savedSchema } from '../../review/proof/proof.js';
import { listFailedBefore, prove } from '../../review/proof/prove.js';
import { type RunCheck, readCheckLog } from '../../review/proof/scratch/scratch-runner.js';
import type { ProofSource } from '../../review/proof/source.js';
import { configOfRun } from '../../run/config/config-in-force.js';
import type { EffectOf } from '../../run/decide/decision.js';
import { saveStateFile, statePath } from '../../run/store/state-directory.js';
import type { FolderState } from '../../run/stored-values.js';
import { parseJson } from '../../workspace/git/stored-values.js';
import { maskerForCheck } from '../../workspace/secrets/masker-for-check.js';
import { FILES } from '../../workspace/state-files.js';
import { findPermission } from '../checks/proof-permission.js';
import { runCheckOn } from '../checks/run-check.js';
import { maskerFor } from '../report/mask.js';
import type { EffectResult } from '../serve.js';
import type { Session } from '../session.js';

/** Tries the checks in a scratch copy, for the review that follows. Only what bears on VERIFIED enters the log. */
export async function proveChecks(session: Session, { tree }: EffectOf<'prove'>): Promise<EffectResult> {
  const proof = await proveOnce(session, tree);
  const failures = proof.oldTests
    .filter(({ unlisted }) => unlisted.length > 0)
    .map(({ tree, unlisted, tests }) => ({ tree, paths: unlisted, tests }));
  if (!isDeepStrictEqual(failures, session.run.round.failedOldTests)) {
    await session.record({ type: 'old-tests-ran', failures });
  }
  return { proof };
}

/** Says which failures of Final acceptance are older than the work, before anyone sets out to repair them. */
export async function tryStartingFiles(session: Session): Promise<EffectResult> {
  const failed = await listFailedBefore(await proofSourceOf(session, await session.observer.look()));
  const commands = await Promise.all(failed.map(maskerFor(session.root)));
  return { notices: commands.map((command) => ({ kind: 'failed-before', command })) };
}

async function proveOnce(session: Session, tree: string): Promise<ProofResults> {
  const { run, root } = session;
  const source = await proofSourceOf(session, { ...(await session.observer.look()), tree });
  const { now, permission, budgetSeconds } = source;
  const terms = [permission.confinement !== undefined, permission.hasConsent];
  const inputs = [run.id, run.base, run.round.start, run.round.stages, now, budgetSeconds, terms];
  const key = createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
  const saved = await readSaved(root, key);
  if (saved) return saved;

  const proof = await prove(source);
  await saveStateFile(root, FILES.proof, JSON.stringify({ [key]: proof }));
  return proof;
}

/** The means to try checks in a scratch copy of the files `now`. */
export async function proofSourceOf(session: Session, now: FolderState): Promise<ProofSource> {
  const { run, root } = session;
  const { proveBudget: budgetSeconds } = await configOfRun(run, root);
  const permission = budgetSeconds > 0 ? await findPermission(session) : { confinement: undefined, hasConsent: true };
  return {
    ...{ run, workspace: session.snapshots(), now, permission, budgetSeconds, signal: session.options.signal },
    runCheck: runnerFor(session),
    readOutput: async (index) => readCheckLog(await session.logPath(null, `check-${index + 1}`)),
  };
}

function runnerFor({ repository, run, options }: Session): RunCheck {
  const { mask } = maskerForCheck(repository, run.settings.env);
  return ({ step, command, expected }, place, variant) => {
    options.onEvent?.({ type: 'proof-started', step, command, variant });
    const { runners } = run.settings;
    return runCheckOn(undefined, { command, expected }, { ...place, runners, mask, signal: options.signal });
  };
}

/** This is a cache: what is missing or damaged is tried again. */
async function readSaved(root: string, key: string): Promise<ProofResults | undefined> {
  const text = await readFile(statePath(root, FILES.proof), 'utf8').catch(unlessMissing);
  return savedSchema.safeParse(parseJson(text ?? ''), { jitless: true }).data?.[key];
}
