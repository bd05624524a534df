import { neverExits } from '../../../checks/programs/never-exits.js';
import { isUnfinished, type SimpleCommand } from '../../../checks/shell/command-line.js';
import { looksLikeCommand } from './commands.js';
import { prepend } from './folder.js';
import type { CheckReading } from './list.js';
import { callsOf, commits, edits, setsShellState } from './shell.js';

const MAY_COMMIT = /\b(?:git|jj|gh) /;
const JOINING_TAIL = /(?:[\s&;\\]|\n\s*#.*){1,40}$/;
/** A longer one is no set-up, and repeating it before every command would make the plan grow without bound. */
const MAX_SETUP_LENGTH = 300;

/** Other tools list commits and servers among the checks. A commit is cut off, and a server is for a person to look at. */
export function leaveWorkOut(reading: CheckReading): CheckReading {
  const { command, expected } = reading.check;
  if (command === null || reading.leftOut) return reading;
  const calls = callsOf(command);
  if (calls.some(neverExits))
    return {
      ...reading,
      doubt: 'server',
      check: { command: null, expected: [`\`${command}\``, expected].filter(Boolean).join(' → ') },
    };
  const at = MAY_COMMIT.test(command) ? calls.findIndex(commits) : -1;
  const commit = calls[at];
  if (!commit) return reading;
  const before = command.slice(0, command.indexOf(commit.text)).replace(JOINING_TAIL, '');
  const checksFirst = calls.slice(0, at).some(isCheck);
  if (calls.slice(at).some(isCheck) || (checksFirst && isUnfinished(before)))
    return { ...reading, leftOut: true, doubt: 'unread' };
  const doubt = calls.every(({ text }) => MAY_COMMIT.test(text)) ? undefined : 'work';
  return checksFirst
    ? { ...reading, doubt, check: { command: before, expected } }
    : { ...reading, doubt, leftOut: true };
}

function isCheck(call: SimpleCommand): boolean {
  return (
    !call.substituted &&
    looksLikeCommand(call.text) &&
    !MAY_COMMIT.test(call.text) &&
    !edits(call) &&
    !setsShellState(call.text)
  );
}

/**
 * Each check has a shell of its own, so `cd web` alone would do nothing. Such a command, unless it has a result of its
 * own, goes in front of every command after it.
 */
export function carryShellState(readings: CheckReading[]): CheckReading[] {
  if (readings.some(({ isVerbatim }) => isVerbatim)) return readings;
  const last = readings.findLastIndex(({ check, leftOut }) => check.command !== null && !leftOut);
  let setup = '';
  return readings.map((reading, at) => {
    const { command, expected } = reading.check;
    if (command === null || reading.leftOut) return reading;
    if (at < last && expected === '' && setup.length < MAX_SETUP_LENGTH && setsShellState(command)) {
      setup = setup === '' ? command : `${setup} && ${command}`;
      return { ...reading, leftOut: true };
    }
    return command.startsWith(setup) ? reading : { ...reading, check: { command: prepend(setup, command), expected } };
  });
}
