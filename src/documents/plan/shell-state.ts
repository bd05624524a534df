import { VERBATIM } from '../../markdown/slice.js';
import { setsShellState } from './command.js';
import type { CheckReading } from './entry-checks.js';
import type { Check } from './schema.js';

/** A longer one is no set-up, and repeating it before every command would make the plan grow without bound. */
const MAX_SETUP_LENGTH = 300;
const LAST_JOINT = / && $/;

/**
 * Each check has a shell of its own, so `cd web` alone would do nothing. Such a command, unless it has a result of its
 * own, goes in front of every command after it.
 */
export function carryShellState(readings: CheckReading[]): CheckReading[] {
  const isVerbatim = ({ blocks }: CheckReading) => blocks.some(({ info }) => info === VERBATIM);
  if (readings.some(isVerbatim)) return readings;
  const checks = joinShellState(readings.map(({ check }) => check));
  return readings.flatMap((reading, at) => {
    const check = checks[at];
    return check ? [{ ...reading, check }] : [];
  });
}

/** The same for plain checks. One that went into those after it leaves a gap. */
export function joinShellState(checks: Check[]): (Check | undefined)[] {
  const last = checks.findLastIndex(({ command }) => command !== null);
  let setup = '';
  return checks.map((check, at) => {
    const { command, expected } = check;
    if (command === null) return check;
    if (at < last && expected === '' && setup.length < MAX_SETUP_LENGTH && setsShellState(command)) {
      setup += `${command} && `;
      return undefined;
    }
    if (command.startsWith(setup)) return check;
    // After `cd web &&`, the command's own `||` would also forgive a failed `cd`.
    const lead = command.includes('||') ? setup.replace(LAST_JOINT, '\n') : setup;
    return { command: lead + command, expected };
  });
}
