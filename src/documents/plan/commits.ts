import { commits, edits, findCommit, isUnfinished, looksLikeCommand, setsShellState } from './command.js';

const COMMAND_END = /\n|&&|;/;
const JOINING_TAIL = /[\s&;\\]{1,20}$/;
const NO_COMMAND = /^\s*(?:#|$)/;
const COMPOUND = /^\s{0,20}(?:if|for|while|case) |[{(]$/m;
const GIT = /^(?:rtk )?(?:git|gh|jj) /;

/**
 * The part of a script that checks something before it commits. It is `''` where the script only commits, and
 * `undefined` where a check is in it but cannot be cut out.
 */
export function dropCommit(script: string): string | undefined {
  if (!commits(script)) return script;
  const start = findCommit(script);
  const lines = script.slice(0, start).split('\n');
  const end = lines.findLastIndex((line) => !NO_COMMAND.test(line)) + 1;
  const before = lines.slice(0, end).join('\n').replace(JOINING_TAIL, '');
  if (holdsCheck(script.slice(start))) return undefined;
  if (!holdsCheck(before)) return '';
  return isUnfinished(before) || COMPOUND.test(before) ? undefined : before;
}

function holdsCheck(script: string): boolean {
  return script
    .split(COMMAND_END)
    .map((command) => command.trim())
    .some((command) => looksLikeCommand(command) && !GIT.test(command) && !edits(command) && !setsShellState(command));
}
