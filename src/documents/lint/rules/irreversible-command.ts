import { findRisk } from '../../../checks/guard/risk.js';
import type { Hit, Subject } from '../rule.js';

export function findIrreversibleCommands({ checks }: Subject): Hit[] {
  return checks.flatMap(({ command, calls, at }) => {
    const risk = command === null ? null : findRisk(command, calls);
    if (risk === null) return [];
    return {
      at: [...at, 'command'],
      needle: command ?? '',
      message: `This check may wait for a person's approval: ${risk}.`,
      hint: 'A check may run many times, so it should only look. Use a dry run, or leave this action to the person.',
    };
  });
}
