import { findRisk } from '../../checks/shell/risk.js';
import type { Plan } from '../../documents/plan/schema.js';
import type { Risk } from '../../run/decide/request.js';

/** Every command of the plan, in the order in which they run. */
export function commandsOf({ steps, finalAcceptance }: Plan): string[] {
  return [...steps.flatMap(({ verify }) => verify), ...finalAcceptance].flatMap(({ command }) => command ?? []);
}

export function risksOf(plan: Plan): Risk[] {
  return risksIn(commandsOf(plan));
}

export function risksIn(commands: string[]): Risk[] {
  return [...new Set(commands)].flatMap((command) => {
    const reason = findRisk(command);
    return reason === null ? [] : [{ command, reason }];
  });
}
