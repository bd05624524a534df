import { CommanderError } from 'commander';
import { type Explanation, explainError } from '../../errors.js';
import { printableLine, quoteLaterLines } from '../../text/printable.js';
import { withInvocation } from './invocation.js';
import { print, printJson } from './output.js';
import { defuseCommands } from './workflow-commands.js';

const COMMANDER_PREFIX = /^error: /;

/** Says why a command could not do its work, and what to do about it. Never a stack trace. */
export async function reportError(thrown: unknown, args: string[]): Promise<void> {
  const { code, message, hint } = explain(thrown);
  const instruction = withInvocation(hint);
  process.exitCode ||= 2;
  print(defuseCommands(`error: ${quoteLaterLines(message)}\nNEXT: ${printableLine(instruction)}`), process.stderr);
  if (!args.includes('--json')) return;
  const { AFTER_AN_ERROR } = await import('../../run/decide/decide.js');
  const { readStatus } = await import('../../engine/commands/read-status.js');
  const { phase = 'idle', round = 0 } = await readStatus().catch(() => ({ phase: undefined, round: undefined }));
  const action = { ...AFTER_AN_ERROR, command: null, instruction };
  printJson({
    contractVersion: 1,
    ok: false,
    phase,
    round,
    verified: false,
    checks: [],
    error: { code, message },
    action,
  });
}

function explain(error: unknown): Explanation {
  if (!(error instanceof CommanderError)) return explainError(error);
  return { code: 'USAGE', message: error.message.replace(COMMANDER_PREFIX, ''), hint: 'see `planrelay --help`' };
}
