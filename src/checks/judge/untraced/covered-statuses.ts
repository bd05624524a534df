import { successorOf } from '../../programs/roles.js';
import type { SimpleCommand } from '../../shell/command-line.js';

/** Whether, by the text alone, the exit code can be 0 though the command failed. A condition's failure is an answer. */
export function canBeCovered(command: SimpleCommand, commands: SimpleCommand[]): boolean {
  if (command.after === '|' || command.background) return true;
  if (command.condition) return false;
  if (command.after === ';' && stopsAtFailure(command, commands)) return false;
  const isEndOfChain = ({ after, substituted }: SimpleCommand) =>
    after !== '&&' && after !== '|' && substituted === command.substituted;
  const end = commands.slice(commands.indexOf(command)).find(isEndOfChain);
  return end !== undefined && successorOf(end, commands) !== undefined;
}

/** `set -e` does not apply to `! command`, nor inside `$( )`. */
function stopsAtFailure(command: SimpleCommand, commands: SimpleCommand[]): boolean {
  const settings = commands.slice(0, commands.indexOf(command)).filter(({ words }) => words[0] === 'set');
  const isOn = settings.some(({ words }) => words[1]?.startsWith('-e'));
  const isOff = settings.some(({ words }) => words[1]?.startsWith('+e'));
  return isOn && !isOff && !command.negated && !command.substituted;
}
