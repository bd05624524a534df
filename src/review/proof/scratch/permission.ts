import { findRisk } from '../../../checks/guard/risk.js';
import { kindOf } from '../../../checks/programs/kind.js';
import { readCommandLine, type SimpleCommand } from '../../../checks/shell/command-line.js';
import { hasOption, unwrap } from '../../../checks/shell/invocation.js';
import type { Settings } from '../../../run/events.js';
import type { Confinement } from '../../../workspace/scratch/confinement/confinement.js';
import { mentions } from '../../../workspace/scratch/mentions.js';
import { NEEDS_CONSENT } from '../proof.js';
import { startsInlineScript } from './commands.js';

/** On what terms commands run in the scratch copy. */
export interface Permission {
  confinement: Confinement | undefined;
  /** The person has agreed that they run with no confinement. */
  hasConsent: boolean;
}

/** They mostly read, but an argument can make them write a file, or change what a later command starts. */
const MAY_WRITE = ['tee', 'sort', 'uniq', 'xxd', 'sed', 'awk', 'export', 'hash', 'read', 'source', '.'];
const STARTS_A_PROGRAM = ['--pre', '--pager', '-fls'];
/** They act on the shell that starts the confinement. */
const LOADS_CODE = ['BASH_ENV', 'LD_PRELOAD', 'LD_AUDIT', 'DYLD_INSERT_LIBRARIES'];
const STREAMS = ['/dev/null', '/dev/stdout', '/dev/stderr'];

/** Why a check does not run in a copy of `root`, if it does not. */
export function whyNotTried(
  command: string,
  { settings, root, permission }: { settings: Pick<Settings, 'shell' | 'env'>; root: string; permission: Permission },
): string | undefined {
  const { confinement, hasConsent } = permission;
  if (settings.shell !== undefined) return 'a `shell` wrapper may not run it in the copy';
  const commands = readCommandLine(command);
  if (findRisk(command, commands) !== null) return 'a command that needed approval does not run a second time';
  if (commands.some(({ words }) => unwrap(words).program === 'git')) return 'the copy has no git repository';
  if (!confinement?.mountsCopy && mentions(command, root)) return 'an absolute path leads to the original folder';
  if (hasConsent) return undefined;
  const variables = Object.keys(settings.env ?? {});
  const loader = variables.find((name) => LOADS_CODE.includes(name));
  if (loader) return `\`${loader}\` in the config's \`env\` would run code outside any confinement`;
  const onlyReads = commands.every(isReadOnly) && !variables.includes('PATH');
  return confinement || onlyReads ? undefined : NEEDS_CONSENT;
}

/** A reader of the system's, started by its bare name, whose output goes to no file. */
function isReadOnly(simple: SimpleCommand): boolean {
  const { words, text, writes } = simple;
  const { program, args } = unwrap(words);
  const isPlain = words[0] === program && text.startsWith(program);
  if (!isPlain || MAY_WRITE.includes(program) || hasOption(args, ...STARTS_A_PROGRAM)) return false;
  if (!writes.every((file) => STREAMS.includes(file))) return false;
  return startsInlineScript(simple) || ['reads', 'prepares'].includes(kindOf(simple));
}
