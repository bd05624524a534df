import { devNull } from 'node:os';
import { simpleGit } from 'simple-git';
import { messageOf, PlanrelayError } from '../errors.js';

/** Where and how git runs. `config` holds `key=value` settings that override the user's. */
export type GitContext = { cwd: string; env?: Record<string, string>; config?: string[] };

type GitOutcome = { exitCode: number; stdout: string; stderr: string };

/** Keeps the user's programs from running, and git from writing beside the user's index. */
const CONFIG = [`core.hooksPath=${devNull}`, 'core.fsmonitor=', 'core.splitIndex=false'];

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

/** Runs git where a non-zero exit is an answer. `input` must not be empty: git would wait for it. */
export async function tryGit(context: GitContext, args: string[], input?: string | Buffer): Promise<GitOutcome> {
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING_VARIABLE.test(name));
  const env = { ...Object.fromEntries(inherited), ...ENVIRONMENT, ...context.env };
  const config = [...CONFIG, ...(context.config ?? [])];
  const usersKeys = inherited.flatMap(([name, key]) => (name.startsWith('GIT_CONFIG_KEY_') && key ? [key] : []));
  const outcome = { exitCode: 0, stdout: '', stderr: '' };
  try {
    outcome.stdout = await simpleGit({
      baseDir: context.cwd,
      config,
      allowConfig: [...config.map((setting) => setting.slice(0, setting.indexOf('='))), ...usersKeys],
      allowEnvironment: Object.keys(env),
      completion: { onClose: true, onExit: false },
      input: () => input,
      // By default, a failure that prints nothing counts as success.
      errors(_error, { exitCode, stdErr }) {
        outcome.exitCode = exitCode;
        outcome.stderr = Buffer.concat(stdErr).toString();
        return undefined;
      },
    })
      .env(env)
      // simple-git waits 50 ms more for a command that printed nothing, although its pipes have closed.
      .outputHandler((_command, stdout) => stdout.once('end', () => stdout.emit('data', Buffer.alloc(0))))
      .raw(args);
  } catch (cause) {
    throw gitFailure(args, { ...outcome, stderr: messageOf(cause) });
  }
  if (outcome.exitCode < 0) throw startFailure(outcome);
  return outcome;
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

function startFailure({ stderr }: GitOutcome): PlanrelayError {
  return new PlanrelayError('GIT_FAILED', `git could not be started (${stderr.split('\n', 1)[0]}).`, {
    hint: 'Install git and make sure that it is on PATH.',
  });
}
