import { existsSync } from 'node:fs';
import path from 'node:path';
import { foldersUpToRepository } from './repository-folders.js';

export const VARIABLE_NAME = /^[A-Za-z_]\w*$/;

/** English messages, UTF-8 text. Older versions of macOS have no C.UTF-8. */
export const LOCALES = { darwin: 'en_US.UTF-8', other: 'C.UTF-8' };

/** All of these outrank LANG. So with only LANG set, a check can still ask for a locale of its own in any way. */
const LOCALE_OVERRIDES = [
  ...['LANGUAGE', 'LC_ALL', 'LC_COLLATE', 'LC_CTYPE', 'LC_MESSAGES', 'LC_MONETARY', 'LC_NUMERIC', 'LC_TIME'],
  ...['LC_ADDRESS', 'LC_IDENTIFICATION', 'LC_MEASUREMENT', 'LC_NAME', 'LC_PAPER', 'LC_TELEPHONE'],
];

/** Coding agents set these, and test runners that see one print less: Jest and Bun leave out the names of the tests. */
const AGENT_VARIABLES = [
  ...['AGENT', 'AI_AGENT', 'AUGMENT_AGENT', 'CLAUDE_CODE', 'CLAUDECODE', 'CODEX_SANDBOX', 'CODEX_THREAD_ID'],
  ...['COPILOT_AGENT', 'COPILOT_CLI', 'CURSOR_AGENT', 'GEMINI_CLI', 'GOOSE_PROVIDER', 'JUNIE_DATA', 'JUNIE_SHIM_PATH'],
  ...['OPENCODE', 'REPL_ID'],
];

/** What every check gets, wherever it runs. `undefined` removes a variable. */
export const COMMON_VARIABLES: NodeJS.ProcessEnv = {
  CI: 'true',
  // A `node --test` that inherits this from a test of the caller's reports nothing, and exits 0.
  NODE_TEST_CONTEXT: undefined,
  // Python would trust it after an edit of the same size in the same second.
  PYTHONDONTWRITEBYTECODE: '1',
  ...Object.fromEntries([...LOCALE_OVERRIDES, ...AGENT_VARIABLES].map((name) => [name, undefined])),
  DOTNET_CLI_UI_LANGUAGE: 'en',
};

const isWindows = process.platform === 'win32';
const VENV_PROGRAMS = isWindows ? 'Scripts' : 'bin';
const VENV_PYTHON = path.join(VENV_PROGRAMS, isWindows ? 'python.exe' : 'python');

/** The changes to this process's environment for a check that runs on this machine. */
export function localEnvironment(cwd: string, env: Record<string, string>): NodeJS.ProcessEnv {
  const venv = findVenv(cwd);
  return {
    ...COMMON_VARIABLES,
    LANG: process.platform === 'darwin' ? LOCALES.darwin : LOCALES.other,
    PWD: cwd,
    ...env,
    ...(venv && env.VIRTUAL_ENV === undefined ? activate(venv, env.PATH ?? process.env.PATH) : {}),
  };
}

/** The nearest `.venv` that has a Python, at or above `directory` and no higher than the root of its repository. */
export function findVenv(directory: string): string | undefined {
  const folders = foldersUpToRepository(directory) ?? [directory];
  return folders.map((folder) => path.join(folder, '.venv')).find((venv) => existsSync(path.join(venv, VENV_PYTHON)));
}

function activate(venv: string, searchPath: string | undefined): NodeJS.ProcessEnv {
  const folders = [path.join(venv, VENV_PROGRAMS), ...(searchPath ? [searchPath] : [])];
  return { VIRTUAL_ENV: venv, PATH: folders.join(path.delimiter), PYTHONHOME: undefined };
}
