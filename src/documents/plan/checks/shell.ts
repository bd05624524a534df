import { readCommandLine, type SimpleCommand } from '../../../shell-syntax/command-line.js';
import { hasOption, unwrap } from '../../../shell-syntax/invocation.js';

const STATE_SETTERS = [
  'cd',
  'pushd',
  'popd',
  'source',
  '.',
  'export',
  'unset',
  'set',
  'nvm use',
  'conda activate',
  'mamba activate',
  'pyenv activate',
];
const COMMITS = [
  'git add',
  'git commit',
  'git push',
  'git tag',
  'jj commit',
  'jj describe',
  'gh pr create',
  'gh pr merge',
];
const EDITS = [
  'mkdir',
  'rm',
  'cp',
  'mv',
  'touch',
  'chmod',
  'git rm',
  'git mv',
  'git checkout',
  'git switch',
  'git stash',
];
const INSTALLS = ['install', 'uninstall', 'add', 'i', 'init'];
const BASIC_PATTERNS = ['grep', 'git grep', 'sed'];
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
  return readCommandLine(script).every((command) => command.substituted || calls(command, STATE_SETTERS));
}

export function commits(command: SimpleCommand): boolean {
  return calls(command, COMMITS) && !(command.words.includes('tag') && hasOption(command.words, '-l', '--list'));
}

/** Whether the command does a step's work, instead of checking it. */
export function edits(command: SimpleCommand): boolean {
  const { program, args } = unwrap(command.words);
  return (
    calls(command, EDITS) || (program !== 'git' && INSTALLS.includes(args[0] ?? '')) || command.text.startsWith('cat >')
  );
}

/**
 * A command from a table's cell, where `\|` stands for `|`. In the quoted pattern of a plain grep or sed, `\|` is also
 * the only way to write "or", so there it stays.
 */
export function unescapePipes(script: string): string {
  if (!script.includes('\\|')) return script;
  const piped = script.replace(/"[^"]*"|'[^']*'|\\\|/g, (match) => (match === '\\|' ? '|' : match));
  return readCommandLine(piped).reduce((result, command) => {
    const isBasic = calls(command, BASIC_PATTERNS) && !hasOption(command.words, '-E', '-P', '-F', '--extended-regexp');
    const meant = command.text.replace(/\\{1,2}\|/g, (pipe) => (isBasic ? '\\|' : pipe.slice(1)));
    return result.replace(command.text, () => meant);
  }, piped);
}

function calls({ words }: SimpleCommand, names: string[]): boolean {
  const { program, args } = unwrap(words[0] === 'rtk' ? words.slice(1) : words);
  const called = `${[program, ...args.slice(0, 2)].join(' ')} `;
  return names.some((name) => called.startsWith(`${name} `));
}
