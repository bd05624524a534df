import { PlanrelayError } from '../../errors.js';
import { plainText } from '../../text/plain-text.js';
import { printableLine } from '../../text/printable.js';
import { readExpectation } from '../expectations/expectation.js';
import type { Outcome } from '../process/outcome.js';
import { parseTeamRunners, type TeamRunner } from '../runners/team-runner-schema.js';
import { testPattern } from './bounded-pattern.js';
import { judge } from './judge.js';

/** What a command did, wherever it ran. */
export type CommandResult = {
  /** `null` when a signal ended it. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
};

/** How {@link judgeCheck} judges. */
export type JudgeCheckOptions = {
  /** Pass `false` when the work is done: a check that should fail and succeeds is then UNJUDGED, not FAIL. */
  redObservable?: boolean;
  /** Test runners of your own, as in the config. */
  runners?: TeamRunner[];
};

/** The status of a check, with one line that says what was seen. */
export type CheckJudgement = { status: 'PASS' | 'FAIL' | 'UNJUDGED' | 'NOT RUN'; reason: string };

const EXAMPLE = "judgeCheck({ command: 'echo 42', expected: 'prints 42' }, { exitCode: 0, stdout: '42', stderr: '' })";

/**
 * Judges a result that was obtained elsewhere. It runs nothing and reads no file, so what only the statuses inside the
 * command or the files could show is UNJUDGED. A manual check is NOT RUN.
 */
export function judgeCheck(
  check: { command: string | null; expected: string },
  result: CommandResult,
  options: JudgeCheckOptions = {},
): CheckJudgement {
  assertArguments(check, result, options);
  const runners = parseTeamRunners(options.runners);
  if (!check.command?.trim()) return { status: 'NOT RUN', reason: 'a manual check' };
  const { status, reason } = judge(check.command, readExpectation(check.expected), outcomeOf(result), {
    redObservable: options.redObservable ?? true,
    testPattern,
    exists: () => undefined,
    work: undefined,
    runners,
  });
  return { status, reason: printableLine(reason) };
}

function outcomeOf({ exitCode, stdout, stderr }: CommandResult): Outcome {
  return {
    exitCode,
    signal: exitCode === null ? 'a signal' : null,
    timedOut: false,
    startError: null,
    stdout: plainText(stdout),
    stderr: plainText(stderr),
    truncated: false,
    trace: null,
  };
}

function assertArguments(...[check, result, options]: Required<Parameters<typeof judgeCheck>>): void {
  for (const [name, value] of Object.entries({ check, result, options })) {
    demand(typeof value === 'object' && value !== null, name, 'an object', value);
  }
  const { command, expected } = check;
  const { exitCode, stdout, stderr } = result;
  const { redObservable = true } = options;
  demand(command === null || typeof command === 'string', 'check.command', 'a string or null', command);
  demand(typeof expected === 'string', 'check.expected', 'a string', expected);
  demand(exitCode === null || Number.isInteger(exitCode), 'result.exitCode', 'a whole number or null', exitCode);
  demand(typeof stdout === 'string', 'result.stdout', 'a string', stdout);
  demand(typeof stderr === 'string', 'result.stderr', 'a string', stderr);
  demand(typeof redObservable === 'boolean', 'options.redObservable', 'true or false', redObservable);
}

function demand(holds: boolean, field: string, wanted: string, value: unknown): void {
  if (holds) return;
  const isShown = value === null || value === undefined || typeof value === 'number';
  const got = isShown ? String(value) : `of type ${typeof value}`;
  throw new PlanrelayError('USAGE', `\`${field}\` must be ${wanted}, but is ${got}.`, {
    hint: `Call it as in ${EXAMPLE}.`,
  });
}
