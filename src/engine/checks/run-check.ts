import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readExpectation } from '../../checks/expectations/expectation.js';
import { testPattern } from '../../checks/judge/bounded-pattern.js';
import type { WorkFacts } from '../../checks/judge/claims/work.js';
import { excerptOf } from '../../checks/judge/excerpt.js';
import { judge } from '../../checks/judge/judge.js';
import { findVenv, VARIABLE_NAME } from '../../checks/process/check-environment.js';
import type { Outcome } from '../../checks/process/outcome.js';
import { runTraced } from '../../checks/process/run-traced.js';
import { parseTeamRunners, type TeamRunner } from '../../checks/runners/team-runner-schema.js';
import type { Check } from '../../documents/plan/schema.js';
import type { CheckStatus } from '../../documents/review-request/schema.js';
import { PlanrelayError } from '../../errors.js';
import { plainText } from '../../text/plain-text.js';
import { printable, printableLine } from '../../text/printable.js';
import { discountShell } from './discount-shell.js';
import { type LabellingMask, maskOutput } from './mask-check.js';

/** How {@link runCheck} runs a check. */
export type RunCheckOptions = {
  /** Default: the current folder. */
  cwd?: string;
  /** In seconds. Default: 600. */
  timeout?: number;
  signal?: AbortSignal;
  /** Where to keep the full output, up to 16 MB. */
  logFile?: string;
  /** Pass `false` when the work is done: a check that should fail and succeeds is then UNJUDGED, not FAIL. */
  redObservable?: boolean;
  /** A wrapper such as `docker compose exec -T app bash -c`. It gets a shell script as its last argument. */
  shell?: string;
  /** Variables for the check. They also reach it through a wrapper. */
  env?: Record<string, string>;
  /** Test runners of your own, as in the config. */
  runners?: TeamRunner[];
  /** Gets the output while the check runs, in whole lines of plain text. Secrets are not masked. */
  onOutput?: (text: string) => void;
};

/** A check, and what came of it. */
export type CheckResult = Check & {
  status: CheckStatus;
  /** `null` when the command did not run, or did not exit by itself. */
  exitCode: number | null;
  /** One line that says what was seen. */
  reason: string;
  /** The first failures and the end of the output, as plain text. Secrets are not masked. */
  output: string;
  durationMs: number;
};

const DEFAULT_TIMEOUT_SECONDS = 600;
const NOT_RUN = { status: 'NOT RUN', exitCode: null, reason: 'a manual check', output: '', durationMs: 0 } as const;

/** Runs a check's command and judges the outcome. A manual check is NOT RUN. Throws `ABORTED` when `signal` fires. */
export function runCheck(check: Check, options: RunCheckOptions = {}): Promise<CheckResult> {
  return runCheckOn(undefined, check, { ...options, mask: undefined, launcher: undefined });
}

/** The same within a run, whose snapshots can tell the judge about the work. `masked` has the labels that `mask` gave. */
export async function runCheckOn(
  work: WorkFacts | undefined,
  { command, expected }: Check,
  options: RunCheckOptions & { mask?: LabellingMask; launcher?: string[] | undefined },
): Promise<CheckResult & { masked?: string[] }> {
  const { timeout = DEFAULT_TIMEOUT_SECONDS, signal, logFile, redObservable = true } = options;
  const { shell, env = {}, onOutput, mask, launcher } = options;
  assertUsable({ timeout, shell, env });
  const runners = parseTeamRunners(options.runners);
  if (!command?.trim()) return { command, expected, ...NOT_RUN };

  const cwd = resolve(options.cwd ?? '.');
  const ran = await runTraced(command, {
    ...{ cwd, shell, env, launcher, timeoutSeconds: timeout, signal, logFile },
    onOutput: onOutput && ((text) => onOutput(printable(plainText(text)))),
  });
  if (ran.aborted)
    throw new PlanrelayError('ABORTED', 'The check was interrupted.', { hint: 'Run it again.', cause: signal?.reason });

  // Behind a wrapper, the command may see other files than those here.
  const isHere = shell === undefined;
  const expectation = readExpectation(expected);
  const judgeOutcome = (outcome: Outcome) =>
    judge(command, expectation, outcome, {
      redObservable,
      testPattern,
      runners,
      work: isHere ? work : undefined,
      exists: (path) => (isHere ? existsSync(resolve(cwd, path)) : undefined),
    });
  const seen = { ...ran, stdout: plainText(ran.stdout), stderr: plainText(ran.stderr), output: plainText(ran.output) };
  const judgeWitnessed = (outcome: Outcome) =>
    discountShell(judgeOutcome(outcome), { command, expectation, outcome: ran });
  const judgement = judgeWitnessed(seen);
  const masked = mask && (await maskOutput(seen, judgement, { mask, judgeOutcome: judgeWitnessed }));
  const notes = [
    ran.timedOut ? ` after ${timeout} s` : '',
    !isHere && judgement.status === 'FAIL' && findVenv(cwd)
      ? '; `.venv` is not activated behind a `shell` wrapper'
      : '',
    ran.logError ? `; the log was not written: ${ran.logError}` : '',
  ];
  return {
    command,
    expected,
    status: judgement.status,
    exitCode: ran.exitCode,
    reason: printableLine((masked ?? judgement).reason + notes.join('')),
    output: printable(excerptOf((masked ?? seen).output)),
    durationMs: ran.durationMs,
    ...(masked ? { masked: masked.labels } : {}),
  };
}

function assertUsable({ timeout, shell, env }: { timeout: number; shell: unknown; env: unknown }): void {
  if (!(timeout > 0)) {
    throw new PlanrelayError('USAGE', `The timeout must be more than 0 seconds, but is ${timeout}.`, {
      hint: 'Give it in seconds, such as 600.',
    });
  }
  if (shell !== undefined && (typeof shell !== 'string' || shell.trim() === '')) {
    throw new PlanrelayError('USAGE', '`shell` must be a command.', {
      hint: 'Give one such as "docker compose exec -T app bash -c", or leave it out.',
    });
  }
  const isVariable = ([name, value]: [string, unknown]) => VARIABLE_NAME.test(name) && typeof value === 'string';
  if (typeof env !== 'object' || env === null || !Object.entries(env).every(isVariable)) {
    throw new PlanrelayError('USAGE', '`env` must map the names of variables to strings.', {
      hint: 'Give it as { NODE_ENV: "test" }. A name has only letters, digits and underscores.',
    });
  }
}
