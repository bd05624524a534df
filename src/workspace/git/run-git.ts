import { simpleGit } from 'simple-git';
import { PlanrelayError } from '../../errors.js';

/** Where and how git runs. `config` holds `key=value` settings that override the user's. */
export type GitContext = { cwd: string; env?: Record<string, string>; config?: string[] };

type GitResult = { exitCode: number; stdout: string; stderr: string };

/** git knows this name on every system. On Windows it refuses the one that Node gives. */
export const NULL_DEVICE = '/dev/null';

/** Keeps the user's programs from running, and git from writing beside the user's index. */
const CONFIG = [
  `core.hooksPath=${NULL_DEVICE}`,
  // Newer versions of git also take hooks from their config. This is the only event that our commands raise.
  'hook.post-index-change.enabled=false',
  'core.fsmonitor=',
  'core.splitIndex=false',
];

/** Messages are read in English; a partial clone must not reach for the network. */
const ENVIRONMENT = { LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' };

/** A hook exports GIT_DIR, GIT_INDEX_FILE and more. Only those that say how git is set up are inherited. */
const REDIRECTING_VARIABLE = /^GIT_(?!CONFIG_(?!PARAMETERS)|EXEC_PATH|CEILING_DIRECTORIES|DISCOVERY_ACROSS)/i;

/** Runs git and returns its output. Any failure is GIT_FAILED. */
export async function runGit(context: GitContext, args: string[], input?: string | Buffer): Promise<string> {
  const result = await tryGit(context, args, input);
  if (result.exitCode !== 0) throw gitFailure(args, result);
  return result.stdout;
}

/** Runs a git command that ends each record with NUL, as `-z` asks. */
export async function listGit(context: GitContext, args: string[]): Promise<string[]> {
  return splitRecords(await runGit(context, args));
}

/** Runs git where a non-zero exit is an answer. */
export async function tryGit(context: GitContext, args: string[], input: string | Buffer = ''): Promise<GitResult> {
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING_VARIABLE.test(name));
  const env = { ...Object.fromEntries(inherited), ...ENVIRONMENT, ...context.env };
  let ending = { exitCode: 0, stderr: '' };
  const git = simpleGit({
    baseDir: context.cwd,
    config: [...CONFIG, ...(context.config ?? [])],
    // These guards are for untrusted input. The settings and variables here are ours, or the user's own.
    allowConfig: ['*'],
    allowEnvironment: Object.keys(env),
    // An empty string would leave git waiting for input.
    input: () => Buffer.from(input),
    // By default the output is cut off 50 ms after git exits.
    completion: { onExit: false },
    // By default a failure with nothing on stderr is a success, and any other loses its exit code.
    errors: (_, { exitCode, stdErr }) => {
      ending = { exitCode, stderr: Buffer.concat(stdErr).toString() };
      return undefined;
    },
  });
  // simple-git waits 50 ms after a command that has printed nothing, unless it has seen a `data` event.
  git.env(env).outputHandler((_, stdout) => stdout.once('end', () => stdout.emit('data', Buffer.alloc(0))));
  const result = { stdout: await git.raw(args), ...ending };
  // Node gives no exit code for a process that was killed, and a negative one if it never started.
  if (result.exitCode === null) throw gitFailure(args, { ...result, stderr: 'it was ended by a signal' });
  if (result.exitCode < 0) throw startFailure(result.stderr);
  return result;
}

export function splitRecords(output: string): string[] {
  return output.split('\0').slice(0, -1);
}

export function joinRecords(records: string[]): string {
  return records.map((record) => `${record}\0`).join('');
}

export function gitFailure(args: string[], { exitCode, stderr }: GitResult): PlanrelayError {
  return new PlanrelayError('GIT_FAILED', `git ${args[0]} failed: ${stderr.trim() || `exit ${exitCode}`}`, {
    hint: 'Fix what git reports, then run the command again.',
  });
}

function startFailure(stack: string): PlanrelayError {
  return new PlanrelayError('GIT_FAILED', `git could not be started (${stack.split('\n')[0]}).`, {
    hint: 'Install git and make sure that it is on PATH.',
  });
}
