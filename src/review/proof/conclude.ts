import { sumOf } from '../../checks/judge/claims/tests.js';
import { isErrorOfSort } from '../../checks/judge/errors/error-words.js';
import type { TeamRunner } from '../../checks/runners/team-runner-schema.js';
import { readTestSummaries } from '../../checks/runners/test-summaries.js';
import type { CheckRecord } from '../../run/events.js';
import { type Conclusion, DOES_NOT_LOAD, unknown } from './proof.js';
import type { CheckKind } from './scratch/commands.js';

/** One run of a check. In a copy, `output` is all of it. */
export type Attempt = Pick<CheckRecord, 'status' | 'exitCode' | 'reason' | 'output'>;

/** What is known of a check before it is tried. */
export interface Subject {
  kind: CheckKind;
  command: string;
  runners: TeamRunner[] | undefined;
  /** Its result in the user's folder. */
  recorded: Attempt;
  /** A file or folder that it names, and that the change adds. */
  needs?: string | undefined;
  /** Why a pass would say nothing. */
  blindness?: string | undefined;
}

const NOT_STARTED = [126, 127];
/** A script, a target or a manifest is missing. */
const NOTHING_TO_RUN = [
  /Missing script|ERR_PNPM_NO_(?:SCRIPT|IMPORTER|PKG)|Command "\S+" not found|find a script named|Script not found/,
  /Could not read package\.json|No rule to make target|no makefile found|unknown target|Task '\S+' not found/,
  /no \w+ target named|could not find `Cargo\.toml`|go\.mod file not found|does not contain main module/,
];

/** What a program says when the confinement stops it, or fails itself. */
const REFUSALS = [
  /EROFS|read-only file system|readonly database|EPERM|operation not permitted|^(?:bwrap|sandbox-exec): /im,
  /ENETUNREACH|network is unreachable|EAI_AGAIN|failure in name resolution|ECONNREFUSED|connection refused/i,
];

/** What a run without the change shows. `undefined` while that depends on a control, which has yet to run. */
export function conclude(subject: Subject, without: Attempt, control?: Attempt): Conclusion | undefined {
  const tests = countTests(subject, without);
  if (without.exitCode === null) return unknown(`without the change it did not finish: ${without.reason}`);
  if (without.status === 'PASS') {
    if (subject.blindness) return unknown(subject.blindness);
    const passes = { without: 'passes', reason: without.reason } as const;
    if (tests.passed === countTests(subject, subject.recorded).passed) return passes;
    return control && (findLostTests(subject, without, control) ?? passes);
  }
  if (without.status !== 'FAIL') return unknown(`without the change it cannot be judged: ${without.reason}`);
  const absence = findAbsence(subject, without);
  if (absence) return absence;
  if (!control) return undefined;
  if (control.status !== 'PASS')
    return unknown(`it does not pass in the scratch copy even with the change: ${control.reason}`);
  if (REFUSALS.some((pattern) => pattern.test(without.output) && !pattern.test(control.output))) {
    return unknown('it may have failed only because the copy has no network, and no files outside it to write to');
  }
  const hasTestFailed = without.exitCode !== 0 || tests.failed > 0;
  return (hasTestFailed ? undefined : findLostTests(subject, without, control)) ?? asFailure(subject.kind, without);
}

/** A failure that only says that there was nothing to run. */
function findAbsence(subject: Subject, without: Attempt): Conclusion | undefined {
  const { passed, failed, hasSummary } = countTests(subject, without);
  if (subject.kind === 'reads' || (failed > 0 && passed > 0)) return undefined;
  if (subject.needs) return unknown(`it cannot run without \`${subject.needs}\`, which the change adds`);
  if (failed > 0) return undefined;
  const isAbsent =
    NOT_STARTED.includes(without.exitCode ?? 0) || NOTHING_TO_RUN.some((pattern) => pattern.test(without.output));
  if (isAbsent) return unknown('without the change, its program, script or target does not exist');
  return hasSummary && passed === 0 ? unknown('without the change no test runs') : undefined;
}

/** A test that asserts nothing also fails to import a new module, so the reviewer is told which failure it was. */
export function asFailure(kind: CheckKind, attempt: Attempt): Conclusion {
  return { without: 'fails', reason: kind === 'tests' && doesNotLoad(attempt) ? DOES_NOT_LOAD : attempt.reason };
}

export function doesNotLoad({ output }: Attempt): boolean {
  return output.split('\n').some(stopsLoading);
}

function stopsLoading(line: string): boolean {
  return isErrorOfSort(line, 'import') || isErrorOfSort(line, 'compile') || line.includes('undefined reference');
}

function findLostTests(subject: Subject, without: Attempt, control: Attempt): Conclusion | undefined {
  const [before, now] = [countTests(subject, without).passed, countTests(subject, control).passed];
  return before < now ? unknown(`without the change only ${before} of its ${now} tests run`) : undefined;
}

function countTests({ kind, command, runners }: Subject, { output }: Attempt) {
  const summaries = kind === 'reads' ? [] : readTestSummaries(output, command, runners);
  return { passed: sumOf(summaries, 'passed'), failed: sumOf(summaries, 'failed'), hasSummary: summaries.length > 0 };
}
