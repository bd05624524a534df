import { checksCode, kindOf } from '../../checks/programs/kind.js';
import { plays } from '../../checks/programs/table.js';
import { readCommandLine, type SimpleCommand } from '../../checks/shell/command-line.js';
import { hasOption, inlineScriptOf, operandsOf, unwrap } from '../../checks/shell/invocation.js';
import { findRisk } from '../../checks/shell/risk.js';
import type { Settings } from '../../run/events.js';

/** What a check does, at most. Any other command may have effects outside a copy. */
export type CommandKind = 'tests' | 'builds' | 'reads';

const HARMLESS_TARGET =
  /^(?:all|clean|setup|\d+|\..*)$|(?:^|[_-])(?:build|compile|tests?|check|lint|typecheck)(?:$|[_-])/;
const TAKES_A_VALUE = ['-C', '-f', '-S', '-B', '-G', '-c', '--build', '--config', '--profile', '--preset', '--mode'];
const CHANGES_THE_WORLD = /^(?:[\w-]+[:-])?(?:install|deploy|publish|release|push|upload|migrate)(?:$|[:A-Z-])/;
const ACTIVATES_VENV = /(?:^|\/)bin\/activate$/;

/** `undefined` for a command that is not known to be harmless. */
export function kindOfCommand(command: string, { runners = [] }: Pick<Settings, 'runners'>): CommandKind | undefined {
  const commands = readCommandLine(command);
  if (findRisk(command, commands) !== null) return undefined;
  const kinds = commands.map((simple): CommandKind | undefined => {
    if (onlyReads(simple)) return 'reads';
    if (reachesFurther(simple)) return undefined;
    const kind = kindOf(simple, runners);
    if (kind === 'tests') return kind;
    return checksCode(simple) || kind === 'formats' ? 'builds' : undefined;
  });
  if (kinds.includes(undefined)) return undefined;
  return (['tests', 'builds', 'reads'] as const).find((kind) => kinds.includes(kind));
}

export function onlyReads(simple: SimpleCommand): boolean {
  const invocation = unwrap(simple.words);
  const { program, args } = invocation;
  // The commands of an inline script are looked at one by one.
  if (inlineScriptOf(invocation) !== undefined) return true;
  if (program === 'source' || program === '.') return ACTIVATES_VENV.test(args[0] ?? '');
  // A copy has no repository. Where the output goes is looked at apart.
  return program !== 'git' && ['reads', 'prepares'].includes(kindOf({ ...simple, writes: [] }));
}

/** A task runner that tests may be asked for more in the same breath. */
function reachesFurther({ words }: SimpleCommand): boolean {
  const invocation = unwrap(words);
  const { program, args } = invocation;
  if ([program, ...words].some((word) => plays({ program: word, args: [] }, 'elsewhere'))) return true;
  if (args.includes('--install')) return true;
  const tasks = operandsOf(
    args.filter((arg, index) => !arg.includes('=') && !TAKES_A_VALUE.includes(args[index - 1] ?? '')),
  );
  if (tasks.some((task) => CHANGES_THE_WORLD.test(task))) return true;
  if (program === 'cmake' && hasOption(args, '-P', '-E')) return true;
  return plays(invocation, 'buildTool') && !tasks.every((task) => HARMLESS_TARGET.test(task));
}
