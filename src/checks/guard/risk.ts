import { actionOfFind } from '../programs/file-changes.js';
import { findListedRisk } from '../programs/risky-commands.js';
import { findUnreadCause, readCommandLine, type SimpleCommand } from '../shell/command-line.js';
import { hasOption, type Invocation, isShell, operandsOf, unwrap } from '../shell/invocation.js';
import { findRemovalRisk } from './removals.js';
import { findVariableRisk } from './risky-variables.js';

const DOWNLOADERS = new Set(['curl', 'wget']);
const INTERPRETER = /^(?:python[\d.]*|node|perl|ruby|php)$/;
const RUNS_ITS_ARGUMENT = new Set(['eval', 'source', '.']);

/** Why a command is irreversible or reaches outside the repository, or `null`. It reads the text and runs nothing. */
export function findRisk(command: string, commands = readCommandLine(command)): string | null {
  return findCommandRisk(command, commands) ?? findRemovalRisk(commands);
}

/** The same, apart from what it does to the files that it names. */
export function findCommandRisk(command: string, commands: SimpleCommand[]): string | null {
  const unread = findUnreadCause(command, commands);
  if (unread) return unread;
  const downloads = locateDownloads(commands);
  for (const simple of commands) {
    const invocation = unwrap(simple.words);
    const risk = findListedRisk(invocation) ?? findListedRisk(actionOfFind(invocation));
    if (risk) return risk;
    if (runsDownload(simple, invocation, downloads)) return 'it runs code straight from the network';
  }
  return null;
}

/** What the risk guard must ask about in the `shell` and `env` that checks run with. */
export function findSettingsRisks(settings: {
  shell?: string;
  env?: Record<string, string>;
}): { command: string; reason: string }[] {
  const { shell, env = {} } = settings;
  const wrappers = shell === undefined ? [] : [{ command: shell, reason: findRisk(`${shell.trim()} :`) }];
  const variables = Object.entries(env).map(([name, value]) => ({
    command: `${name}=${value}`,
    // A check or a makefile may run the value, as it runs `$CC`. One word, as in `PROTOCOL=ssh`, is only a name.
    reason: findVariableRisk(name, value) ?? (value.includes(' ') ? findRisk(value) : null),
  }));
  return [...wrappers, ...variables].flatMap(({ command, reason }) => (reason === null ? [] : [{ command, reason }]));
}

/** `curl … | sh`, `bash <(curl …)` and `sh -c "$(curl …)"`; but not `curl … | python -m json.tool`. */
function runsDownload(
  { pipeline, before }: SimpleCommand,
  { program, args }: Invocation,
  downloads: ReturnType<typeof locateDownloads>,
): boolean {
  const runsCode = isShell(program) || RUNS_ITS_ARGUMENT.has(program) || INTERPRETER.test(program);
  if (!runsCode) return false;
  const [script] = operandsOf(args);
  const readsPipe =
    before === '|' && (script === undefined || args[0] === '-' || (isShell(program) && hasOption(args, '-s')));
  const isSubstitution = ['$(', '<(', '`'].some((start) => script?.startsWith(start));
  const nested = downloads.within.has(pipeline);
  return readsPipe ? nested || downloads.stageOf.has(pipeline) : isSubstitution && nested;
}

/** The pipelines that have a download as a stage, and those that have one nested inside a stage. */
function locateDownloads(commands: SimpleCommand[]) {
  const downloads = commands.filter(({ words }) => DOWNLOADERS.has(unwrap(words).program));
  return {
    stageOf: new Set(downloads.map(({ pipeline }) => pipeline)),
    within: new Set(downloads.flatMap(({ within }) => within)),
  };
}
