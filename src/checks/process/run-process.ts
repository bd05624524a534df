import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import spawn from 'cross-spawn';
import { messageOf } from '../../errors.js';
import { Capture } from './capture.js';
import { LineRelay } from './line-relay.js';
import { LogFile } from './log-file.js';
import { ProcessTree } from './process-tree.js';

export type StreamName = 'stdout' | 'stderr';

export type ProcessOptions = {
  file: string;
  args: string[];
  cwd: string;
  /** Added to this process's environment. */
  env?: NodeJS.ProcessEnv;
  /** Without it, stdin is closed. */
  input?: string;
  timeoutSeconds: number;
  signal?: AbortSignal;
  logFile?: string;
  /** Gets whole lines of both streams as they arrive. What it throws is ignored. */
  onOutput?: (text: string) => void;
  /** Returns the part of a chunk that counts as output. */
  sift?: (stream: StreamName, chunk: Buffer) => Buffer;
};

type Ending = {
  exitCode: number | null;
  signal: string | null;
  timedOut: boolean;
  aborted: boolean;
  startError: string | null;
};

export type ProcessOutcome = Ending & {
  /** stdout and stderr, in the order they arrived. */
  output: string;
  stdout: string;
  stderr: string;
  /** The middle of the output is missing. */
  truncated: boolean;
  logError: string | null;
  durationMs: number;
};

const CAPTURE_BYTES = 2 * 1024 * 1024;
const LOG_END_CHARACTERS = 256 * 1024;
/** How long output may still arrive after the exit, before what holds the pipes is taken for a leftover. */
const DRAIN_MS = 100;
/** The time between SIGTERM and SIGKILL. */
const GRACE_MS = 1000;
/** A longer timer fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
const NO_ENDING: Ending = { exitCode: null, signal: null, timedOut: false, aborted: false, startError: null };

/** The outcome of a program that was never started. */
export function notStarted(startError: string): ProcessOutcome {
  return {
    ...NO_ENDING,
    startError,
    output: '',
    stdout: '',
    stderr: '',
    truncated: false,
    logError: null,
    durationMs: 0,
  };
}

/** Runs a program in bounded time and memory, and leaves none of its processes behind. Never rejects. */
export async function runProcess(options: ProcessOptions): Promise<ProcessOutcome> {
  const started = performance.now();
  const capture = () => new Capture(CAPTURE_BYTES);
  const [output, stdout, stderr] = [capture(), capture(), capture()];
  const log = options.logFile === undefined ? undefined : new LogFile(options.logFile);
  const { onOutput, sift = (_stream, chunk) => chunk } = options;
  const relays = onOutput && { stdout: new LineRelay(onOutput), stderr: new LineRelay(onOutput) };
  const keep = (stream: StreamName, own: Capture) => (chunk: Buffer) => {
    const sifted = sift(stream, chunk);
    for (const sink of [own, output, log, relays?.[stream]]) sink?.add(sifted);
  };

  const ending = await runToEnd(options, (child) => {
    child.stdout?.on('data', keep('stdout', stdout));
    child.stderr?.on('data', keep('stderr', stderr));
  });
  relays?.stdout.close();
  relays?.stderr.close();

  const { text, truncated } = output.read();
  log?.close(text.slice(-LOG_END_CHARACTERS));
  return {
    ...ending,
    output: text,
    stdout: stdout.read().text,
    stderr: stderr.read().text,
    truncated,
    logError: log?.error ?? null,
    durationMs: Math.round(performance.now() - started),
  };
}

async function runToEnd(options: ProcessOptions, listen: (child: ChildProcess) => void): Promise<Ending> {
  if (options.signal?.aborted) return { ...NO_ENDING, aborted: true };
  try {
    const child = start(options);
    // A child without an id did not start, and its error event says why.
    if (child.pid === undefined) throw (await once(child, 'error'))[0];
    listen(child);
    return await supervise(child, new ProcessTree(child.pid), options);
  } catch (error) {
    // Node blames the program when it is the folder that is missing.
    const startError = existsSync(options.cwd) ? messageOf(error) : `the folder ${options.cwd} does not exist`;
    return { ...NO_ENDING, startError };
  }
}

/** On Windows, cross-spawn finds and quotes the `.cmd` shim of an npm package, which Node refuses to start. */
function start({ file, args, cwd, env, input }: ProcessOptions): ChildProcess {
  const child = spawn(file, args, {
    cwd,
    env: { ...process.env, ...env },
    detached: process.platform !== 'win32',
    windowsVerbatimArguments: file === 'cmd.exe',
    stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
  });
  // A program is free to exit without reading its input.
  child.stdin?.on('error', () => {}).end(input);
  return child;
}

async function supervise(child: ChildProcess, tree: ProcessTree, options: ProcessOptions): Promise<Ending> {
  let startError: string | null = null;
  const exited = new Promise((resolve) => {
    child.once('exit', resolve);
    // On Windows, this comes in place of the exit when cmd.exe did not find the program.
    child.once('error', (error) => {
      startError = messageOf(error);
      resolve(error);
    });
  });
  const closed = new Promise((resolve) => child.once('close', resolve));

  const result = await waitFor(exited, options.timeoutSeconds * 1000, options.signal);
  if (result !== 'done' || (await waitFor(closed, DRAIN_MS)) !== 'done') {
    tree.terminate();
    await waitFor(closed, GRACE_MS);
  }
  tree.kill();
  await waitFor(exited, GRACE_MS);
  for (const stream of child.stdio) stream?.destroy();

  return {
    exitCode: result === 'done' && startError === null ? child.exitCode : null,
    signal: child.signalCode,
    timedOut: result === 'late',
    aborted: result === 'aborted',
    startError,
  };
}

type WaitResult = 'done' | 'late' | 'aborted';

function waitFor(event: Promise<unknown>, milliseconds: number, signal?: AbortSignal): Promise<WaitResult> {
  return new Promise((resolve) => {
    const settle = (result: WaitResult) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      resolve(result);
    };
    const abort = () => settle('aborted');
    const timer = setTimeout(settle, Math.min(milliseconds, MAX_TIMER_MS), 'late');
    signal?.addEventListener('abort', abort);
    event.then(() => settle('done'));
  });
}
