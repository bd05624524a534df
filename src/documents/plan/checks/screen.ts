import { kindOf } from '../../../checks/programs/kind.js';
import { neverExits } from '../../../checks/programs/never-exits.js';
import { hasRole } from '../../../checks/programs/roles.js';
import { isUnfinished, readCommandLine, type SimpleCommand } from '../../../checks/shell/command-line.js';
import { blankQuotes } from './arrow.js';
import { isHarmless } from './commands.js';
import type { CheckReading } from './list.js';

const GAP =
  /(?<=^|[\s=/:])<[a-z][\w -]*>|\{\{\w+\}\}|(?<=[\s=/])\{\w+\}|(?<=\s)\[[a-z]{2,}\](?!\S)|\byour[_-]|=(?:…|\.{3})(?=\s|$)|(?<![\w/])\/?path\/to\//i;
const ELLIPSIS = /^(?:\.{3}|…)$/;
const JOINING_TAIL = /(?:[\s&;\\]|\n\s*#.*){1,40}$/;

/**
 * Other tools list work among their checks. That is left to the executor: as a manual check if it also checks
 * something, as is a server or a command with a placeholder.
 */
export function screenCheck(written: CheckReading): CheckReading {
  const reading = withoutCommit(written);
  const { command, expected } = reading.check;
  if (command === null) return reading;
  const obstacle = findObstacle(command) ?? (reading.isDescribed && !isHarmless(command) ? 'no-command' : undefined);
  if (!obstacle) return reading;
  const calls = readCommandLine(command);
  if (obstacle === 'work' && calls.every((call) => doesWork(call) || ['reads', 'prepares'].includes(kindOf(call))))
    return { ...reading, leftOut: true, obstacle: calls.some(commits) ? undefined : obstacle };
  const quoted = command.includes('\n') ? `\`\`\`\n${command}\n\`\`\`\n` : `\`${command}\``;
  return {
    ...reading,
    obstacle,
    check: { command: null, expected: expected ? `${quoted} → ${expected}` : quoted.trim() },
  };
}

/** Whether nothing stands in a command's way. Unless it `isMarked`, all that it does must be known to be harmless. */
export function isRunnable(command: string, isMarked: boolean): boolean {
  return !findObstacle(command) && (isMarked || isHarmless(command));
}

/** Of a script that checks and then commits, the check. */
export function withoutCommit(reading: CheckReading): CheckReading {
  const { command, expected } = reading.check;
  const calls = command?.includes('git ') ? readCommandLine(command) : [];
  const at = calls.findIndex(commits);
  const isGit = ({ words, substituted }: SimpleCommand) => words[0] === 'git' || substituted;
  const checksFirst = calls.slice(0, at).some((call) => !isGit(call) && kindOf(call) !== 'prepares');
  if (!command || at < 0 || !checksFirst || !calls.slice(at).every(isGit)) return reading;
  const before = command.slice(0, command.indexOf(calls[at]?.text ?? '')).replace(JOINING_TAIL, '');
  return isUnfinished(before) ? reading : { ...reading, check: { command: before, expected } };
}

function findObstacle(command: string): CheckReading['obstacle'] {
  const calls = readCommandLine(command);
  if (calls.some(doesWork)) return 'work';
  if (calls.some(neverExits)) return 'server';
  const hasGap = calls.some(({ words }) => words.some((word) => ELLIPSIS.test(word)));
  return hasGap || (!command.includes('<<') && GAP.test(blankQuotes(command))) ? 'placeholder' : undefined;
}

/** `sudo` says nothing of what is done, and the guard asks about it. */
function doesWork(call: SimpleCommand): boolean {
  return kindOf(call) === 'works' || (kindOf(call) === 'risky' && call.words[0] !== 'sudo');
}

function commits(call: SimpleCommand): boolean {
  return hasRole(call, 'committer') && doesWork(call);
}
