import { execFile } from 'node:child_process';
import { messageOf, PlanrelayError } from '../../errors.js';

/** Where and how git runs. `config` holds `key=value` settings that override the user's. */
export type GitContext = { cwd: string; env?: Record<string, string>; config?: string[] };

type GitOutcome = { exitCode: number; stdout: string; stderr: string };

/** git knows this name on every system. On Windows it refuses the one that Node gives. */
export const NULL_DEVICE = '/dev/null';

/** Keeps the user's programs from running, and git from writing beside the user's index. */
const CONFIG = [`core.hooksPath=${NULL_DEVICE}`, 'core.fsmonitor=', 'core.splitIndex=false'];

/** Messages are read in English; a partial clone must not reach for the network. */
const ENVIRONMENT = { LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' };

/** A hook exports GIT_DIR, GIT_INDEX_FILE and more. Only those that say how git is set up are inherited. */
const REDIRECTING_VARIABLE = /^GIT_(?!CONFIG_(?!PARAMETERS)|EXEC_PATH|CEILING_DIRECTORIES|DISCOVERY_ACROSS)/i;

/** Runs git and returns its output. Any failure is GIT_FAILED. */
export async function runGit(context: GitContext, args: string[], input?: string | Buffer): Promise<string> {
  const outcome = await tryGit(context, args, input);
  if (outcome.exitCode !== 0) throw gitFailure(args, outcome);
  return outcome.stdout;
}

/** Runs a git command that ends each record with NUL, as `-z` asks. */
export async function listGit(context: GitContext, args: string[]): Promise<string[]> {
  return splitRecords(await runGit(context, args));
}

/** Runs git where a non-zero exit is an answer. */
export function tryGit(context: GitContext, args: string[], input?: string | Buffer): Promise<GitOutcome> {
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING_VARIABLE.test(name));
  const env = { ...Object.fromEntries(inherited), ...ENVIRONMENT, ...context.env };
  const settings = [...CONFIG, ...(context.config ?? [])].flatMap((setting) => ['-c', setting]);
  const options = { cwd: context.cwd, env, maxBuffer: Number.POSITIVE_INFINITY, windowsHide: true };
  return new Promise((resolve, reject) => {
    const git = execFile('git', [...settings, ...args], options, (error, stdout, stderr) => {
      if (!error) resolve({ exitCode: 0, stdout, stderr });
      else if (typeof error.code === 'number') resolve({ exitCode: error.code, stdout, stderr });
      else if (error.signal) reject(gitFailure(args, { exitCode: 1, stdout, stderr: `ended by ${error.signal}` }));
      else reject(startFailure(error));
    });
    // A git that fails early stops reading, and its exit status says why.
    git.stdin?.on('error', () => {}).end(input);
  });
}

export function splitRecords(output: string): string[] {
  return output.split('\0').slice(0, -1);
}

export function joinRecords(records: string[]): string {
  return records.map((record) => `${record}\0`).join('');
}

export function gitFailure(args: string[], { exitCode, stderr }: GitOutcome): PlanrelayError {
  return new PlanrelayError('GIT_FAILED', `git ${args[0]} failed: ${stderr.trim() || `exit ${exitCode}`}`, {
    hint: 'Fix what git reports, then run the command again.',
  });
}

function startFailure(cause: unknown): PlanrelayError {
  return new PlanrelayError('GIT_FAILED', `git could not be started (${messageOf(cause)}).`, {
    hint: 'Install git and make sure that it is on PATH.',
  });
}
