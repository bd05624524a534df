import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Check } from '../documents/plan/schema.js';
import type { CheckStatus } from '../documents/review-request/schema.js';
import { PlanrelayError } from '../errors.js';
import { readExpectation } from '../expectations/expectation.js';
import { testPattern } from '../judge/bounded-pattern.js';
import type { WorkFacts } from '../judge/claims/work.js';
import { excerptOf } from '../judge/excerpt.js';
import { judge } from '../judge/judge.js';
import { runTraced } from '../process/run-traced.js';
import { plainText } from '../text/plain-text.js';
import { printable, printableLine } from '../text/printable.js';

/** How {@link runCheck} runs a check. */
type RunCheckOptions = {
  /** Default: the current folder. */
  cwd?: string;
  /** In seconds. Default: 600. */
  timeout?: number;
  signal?: AbortSignal;
  /** Where to keep the full output, up to 16 MB. */
  logFile?: string;
  /** Pass `false` when the work is done: a check that should fail and succeeds is then UNJUDGED, not FAIL. */
  redObservable?: boolean;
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

/** Runs a check's command and judges the outcome. A manual check is NOT RUN. Throws `ABORTED` when `signal` fires. */
export function runCheck(check: Check, options: RunCheckOptions = {}): Promise<CheckResult> {
  return runCheckOn(undefined, check, options);
}

/** The same within a run, whose snapshots can tell the judge about the work. */
export async function runCheckOn(
  work: WorkFacts | undefined,
  { command, expected }: Check,
  options: RunCheckOptions,
): Promise<CheckResult> {
  const { cwd = '.', timeout = DEFAULT_TIMEOUT_SECONDS, signal, logFile, redObservable = true } = options;
  if (!(timeout > 0)) {
    throw new PlanrelayError('USAGE', `The timeout must be more than 0 seconds, but is ${timeout}.`, {
      hint: 'Give it in seconds, such as 600.',
    });
  }
  if (!command?.trim()) {
    return {
      command,
      expected,
      status: 'NOT RUN',
      exitCode: null,
      reason: 'a manual check',
      output: '',
      durationMs: 0,
    };
  }

  const ran = await runTraced(command, {
    cwd: resolve(cwd),
    env: checkEnvironment(cwd),
    timeoutSeconds: timeout,
    signal,
    logFile,
  });
  if (ran.aborted)
    throw new PlanrelayError('ABORTED', 'The check was interrupted.', { hint: 'Run it again.', cause: signal?.reason });

  const outcome = { ...ran, stdout: plainText(ran.stdout), stderr: plainText(ran.stderr) };
  const { status, reason } = judge(command, readExpectation(expected), outcome, {
    redObservable,
    testPattern,
    work,
    exists: (path) => existsSync(resolve(cwd, path)),
  });
  const notes = [
    ran.timedOut ? ` after ${timeout} s` : '',
    ran.logError ? `; the log was not written: ${ran.logError}` : '',
  ];
  return {
    command,
    expected,
    status,
    exitCode: ran.exitCode,
    reason: printableLine(reason + notes.join('')),
    output: printable(excerptOf(plainText(ran.output))),
    durationMs: ran.durationMs,
  };
}

/** A `node --test` that inherits NODE_TEST_CONTEXT from a test of the caller's reports nothing, and exits 0. */
function checkEnvironment(cwd: string): NodeJS.ProcessEnv {
  return { CI: 'true', PWD: resolve(cwd), NODE_TEST_CONTEXT: undefined };
}
