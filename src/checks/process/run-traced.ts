import { basename } from 'node:path';
import { localEnvironment } from './check-environment.js';
import { findBash, type ShellInvocation, shellInvocation } from './find-shell.js';
import { type ProcessOptions, type ProcessOutcome, runProcess } from './run-process.js';
import { NO_TRACER, readTracerReport, TRACER, type TracerReport, withTracer } from './tracer.js';
import { shellQuote, wrapperScript } from './wrapper/script.js';
import { type WrapperReport, WrapperStreams } from './wrapper/streams.js';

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
    /** Why what came through the wrapper says nothing about the command. */
    wrapperFault: string | null;
  };

/**
 * Node's pipes are sockets, on which `> /dev/stderr` fails, so the command gets real pipes through `cat`.
 * These ignore TERM in order to deliver the last output of a command that is being ended.
 */
const LAUNCHER = `trap '' TERM
exec > >(command -p cat 3>&-) 2> >(command -p cat >&2 3>&-)
trap - TERM
exec -a bash "$0" -c "$1"`;

/** Runs a check's command as written in its own bash, and reports the failures that its exit code does not show. */
export function runTraced(command: string, options: TracedOptions): Promise<TracedOutcome> {
  return options.shell === undefined ? runHere(command, options) : runWrapped(command, options.shell, options);
}

async function runHere(command: string, options: TracedOptions): Promise<TracedOutcome> {
  const env = localEnvironment(options.cwd, options.env);
  if (!findBash()) {
    const outcome = await runProcess({ ...options, ...shellInvocation(launched(command, options)), env });
    return { ...outcome, ...NO_TRACER, wrapperFault: null };
  }
  const outcome = await runProcess({
    ...options,
    ...withRealPipes(launched(withTracer(command), options)),
    env: { ...env, PLANRELAY_TRACER: TRACER, PLANRELAY_MARK: '' },
    sideChannel: true,
  });
  return { ...outcome, ...readTracerReport(command, outcome.sideChannel), wrapperFault: null };
}

/** The pipes stay outside the launcher, whose end would cut off the last output. */
function launched(script: string, { launcher }: TracedOptions): string {
  if (!launcher) return script;
  const { file, args } = shellInvocation(script);
  return `exec ${[...launcher, file, ...args, basename(file)].map(shellQuote).join(' ')}`;
}

async function runWrapped(command: string, shell: string, options: TracedOptions): Promise<TracedOutcome> {
  const streams = new WrapperStreams();
  const outcome = await runProcess({
    ...options,
    ...withRealPipes(`${shell.trim()} ${shellQuote(wrapperScript(command, options.env, streams.mark))}`),
    env: { PWD: options.cwd },
    sift: (stream, chunk) => streams.sift(stream, chunk),
  });
  const report = streams.report(command);
  const { tracer, exitCode, remarks } = report;
  const wrapperFault = findWrapperFault(report, outcome);
  const output = wrapperFault ? outcome.output + remarks : outcome.output;
  return { ...outcome, ...tracer, exitCode, output, wrapperFault };
}

function findWrapperFault({ hasStarted, isMixed, exitCode }: WrapperReport, wrapper: ProcessOutcome): string | null {
  const ending = wrapper.timedOut ? 'timed out' : (wrapper.startError ?? wrapper.signal ?? `exit ${wrapper.exitCode}`);
  if (!hasStarted) return `the \`shell\` wrapper did not start the command (${ending})`;
  if (wrapper.timedOut) return null;
  if (isMixed) return 'the `shell` wrapper mixes stdout and stderr, as a terminal does; run it without one';
  return exitCode === null ? `the \`shell\` wrapper did not pass on all of the command's output (${ending})` : null;
}

function withRealPipes(script: string): ShellInvocation {
  const bash = findBash();
  return bash ? { file: bash, args: ['-c', LAUNCHER, bash, script] } : shellInvocation(script);
}
