import { checksCode as isChecker, kindOf } from '../../../checks/programs/kind.js';
import { hasRole } from '../../../checks/programs/roles.js';
import { readCommandLine, type SimpleCommand } from '../../../checks/shell/command-line.js';
import { hasOption, unwrap } from '../../../checks/shell/invocation.js';

const ASKS_FOR_VERDICT = ['-q', '--quiet', '--exit-code', '--check', '--fail'];
const BASIC_PATTERNS = ['grep', 'git', 'sed'];
const MAY_SET_STATE = /^(?:cd|pushd|popd|source|\.|export|unset|set|nvm|conda|mamba|pyenv)(?: |$)/;
const MAX_SETTER_LENGTH = 300;

/** A command is asked about several times in a row, and plans repeat theirs. */
const knownCalls = new Map<string, SimpleCommand[]>();
const MAX_KNOWN = 200;

export function callsOf(script: string): SimpleCommand[] {
  if (knownCalls.size === MAX_KNOWN) knownCalls.clear();
  const calls = knownCalls.get(script) ?? readCommandLine(script);
  knownCalls.set(script, calls);
  return calls;
}

/** Whether all that the command does is to change its own shell, as `cd` and `export` do. */
export function setsShellState(script: string): boolean {
  if (script.length > MAX_SETTER_LENGTH || !MAY_SET_STATE.test(script) || script.includes('#')) return false;
  return readCommandLine(script).every((command) => command.substituted || hasRole(command, 'setup'));
}

export function commits(command: SimpleCommand): boolean {
  return hasRole(command, 'committer') && !(command.words.includes('tag') && hasOption(command.words, '-l', '--list'));
}

/** Whether the command does a step's work, instead of checking it. */
export function edits(command: SimpleCommand): boolean {
  return hasRole(command, 'editor') || (kindOf(command) === 'works' && !commits(command));
}

/** Whether a script runs tests, a linter, a type checker or a build. */
export function checksCode(script: string): boolean {
  return callsOf(script).some((command) => isChecker(command));
}

/** Whether it is known what each command of a script does. */
export function isFamiliar(script: string): boolean {
  const isKnown = (command: SimpleCommand) => hasRole(command, 'setup', 'reporter', 'committer', 'editor', 'constant');
  return callsOf(script).every((command) => isKnown(command) || isChecker(command));
}

/** Whether a script only shows something, so that its success proves no claim about what it shows. */
export function onlyReports(script: string): boolean {
  const last = callsOf(script).findLast(({ substituted }) => !substituted);
  if (!last || last.negated || checksCode(script)) return false;
  return hasRole(last, 'reporter') && !hasOption(last.words, ...ASKS_FOR_VERDICT);
}

/**
 * A command from a table's cell, where `\|` stands for `|`. In the quoted pattern of a plain grep or sed, `\|` is also
 * the only way to write "or", so there it stays.
 */
export function unescapePipes(script: string): string {
  if (!script.includes('\\|')) return script;
  const piped = script.replace(/"[^"]*"|'[^']*'|\\\|/g, (match) => (match === '\\|' ? '|' : match));
  return readCommandLine(piped).reduce((result, command) => {
    const isBasic =
      BASIC_PATTERNS.includes(unwrap(command.words).program) &&
      !hasOption(command.words, '-E', '-P', '-F', '--extended-regexp');
    const meant = command.text.replace(/\\{1,2}\|/g, (pipe) => (isBasic ? '\\|' : pipe.slice(1)));
    return result.replace(command.text, () => meant);
  }, piped);
}
