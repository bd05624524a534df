import { basename } from 'node:path';
import { localEnvironment } from './check-environment.js';
import { findBash, shellInvocation } from './find-shell.js';
import { MarkedStreams, type WrapperReport } from './marked-streams.js';
import { notStarted, type ProcessOptions, type ProcessOutcome, runProcess } from './run-process.js';
import { NO_TRACER, TRACER, type TracerReport, withTracer } from './tracer.js';
import { shellQuote, wrapperScript } from './wrapper-script.js';

type TracedOptions = Pick<ProcessOptions, 'cwd' | 'timeoutSeconds' | 'signal' | 'logFile' | 'onOutput'> & {
  /** A command that runs the shell script that is added as its last argument. */
  shell: string | undefined;
  env: Record<string, string>;
  /** A program and its arguments, such as a sandbox, that start the command's shell on this machine. */
  launcher?: string[] | undefined;
};

/** `trace` is `null` when there is no bash, or when there were too many events to keep. */
export type TracedOutcome = ProcessOutcome &
  TracerReport & {
    /** Why the outcome is the doing of the shell or the wrapper, and says nothing about the command. */
    shellFault: string | null;
  };

/**
 * Except on Windows, Node's pipes are sockets, on which `> /dev/stderr` fails, so the command gets real pipes through `cat`.
 * These ignore TERM in order to deliver the last output of a command that is being ended.
 */
const RELAY = `trap '' TERM
exec > >(command -p cat) 2> >(command -p cat >&2)
trap - TERM`;

const LAUNCHER = `${process.platform === 'win32' ? '' : RELAY}
planrelay_script=$PLANRELAY_SCRIPT
unset PLANRELAY_SCRIPT PLANRELAY_START
exec -a bash "$BASH" -c "$planrelay_script"`;

/** cmd.exe knows no single quotes, so there a check that fails can exit 0. */
const NO_BASH_ON_WINDOWS = 'no bash was found, and cmd.exe would misread the command; install Git for Windows';

/** Runs a check's command as written in its own bash, and reports the failures that its exit code does not show. */
export async function runTraced(command: string, options: TracedOptions): Promise<TracedOutcome> {
  const bash = findBash();
  if (!bash && process.platform === 'win32')
    return { ...notStarted(NO_BASH_ON_WINDOWS), ...NO_TRACER, shellFault: NO_BASH_ON_WINDOWS };
  return options.shell === undefined
    ? runHere(command, bash, options)
    : runWrapped(command, bash, options.shell, options);
}

async function runHere(command: string, bash: string | undefined, options: TracedOptions): Promise<TracedOutcome> {
  const env = localEnvironment(options.cwd, options.env);
  if (!bash) {
    const outcome = await runProcess({ ...options, ...shellInvocation(launched(command, options)), env });
    return { ...outcome, ...NO_TRACER, shellFault: null };
  }
  const streams = new MarkedStreams({ isWrapped: false });
  const tracer = { PLANRELAY_TRACER: TRACER, PLANRELAY_MARK: streams.mark };
  const outcome = await runProcess({
    ...options,
    ...withRealPipes(bash, launched(withTracer(command), options), { ...env, ...tracer }),
    sift: (stream, chunk) => (stream === 'stderr' ? streams.sift(stream, chunk) : chunk),
  });
  return { ...outcome, ...streams.report(command).tracer, shellFault: null };
}

/** The pipes stay outside the launcher, whose end would cut off the last output. */
function launched(script: string, { launcher }: TracedOptions): string {
  if (!launcher) return script;
  const { file, args } = shellInvocation(script);
  return `exec ${[...launcher, file, ...args, basename(file)].map(shellQuote).join(' ')}`;
}

async function runWrapped(
  command: string,
  bash: string | undefined,
  shell: string,
  options: TracedOptions,
): Promise<TracedOutcome> {
  const streams = new MarkedStreams({ isWrapped: true });
  const script = `${shell.trim()} ${shellQuote(wrapperScript(command, options.env, streams.mark))}`;
  const outcome = await runProcess({
    ...options,
    ...withRealPipes(bash, script, { PWD: options.cwd }),
    sift: (stream, chunk) => streams.sift(stream, chunk),
  });
  const report = streams.report(command);
  const { tracer, exitCode, remarks } = report;
  const shellFault = findWrapperFault(report, outcome);
  const output = shellFault ? outcome.output + remarks : outcome.output;
  return { ...outcome, ...tracer, exitCode, output, shellFault };
}

function findWrapperFault({ hasStarted, isMixed, exitCode }: WrapperReport, wrapper: ProcessOutcome): string | null {
  const ending = wrapper.timedOut ? 'timed out' : (wrapper.startError ?? wrapper.signal ?? `exit ${wrapper.exitCode}`);
  if (!hasStarted) return `the \`shell\` wrapper did not start the command (${ending})`;
  if (wrapper.timedOut) return null;
  if (isMixed) return 'the `shell` wrapper mixes stdout and stderr, as a terminal does; run it without one';
  return exitCode === null ? `the \`shell\` wrapper did not pass on all of the command's output (${ending})` : null;
}

/** The scripts go in variables, since a bash on Windows takes quotes and backslashes out of its arguments. */
function withRealPipes(bash: string | undefined, script: string, env: NodeJS.ProcessEnv) {
  if (!bash) return { ...shellInvocation(script), env };
  const scripts = { PLANRELAY_START: LAUNCHER, PLANRELAY_SCRIPT: script };
  return { file: bash, args: ['-c', 'eval "$PLANRELAY_START"'], env: { ...env, ...scripts } };
}
