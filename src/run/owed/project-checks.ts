import { claimsSuccess } from '../../checks/expectations/claim.js';
import { readExpectation } from '../../checks/expectations/expectation.js';
import type { Plan } from '../../documents/plan/schema.js';
import type { Settings } from '../events.js';

/** The plan with the config's `checks` in its Final acceptance, apart from those that it requires to succeed itself. */
export function withProjectChecks(plan: Plan, { checks = [], workdir }: Settings): Plan {
  // They are written for the repository root.
  const toRoot = workdir === '' ? '' : `cd ${workdir.split('/').fill('..').join('/')} || exit 1; `;
  const isThere = (command: string) =>
    plan.finalAcceptance.some((own) => own.command === command && readExpectation(own.expected).some(claimsSuccess));
  const missing = [...new Set(checks)].map((command) => toRoot + command).filter((command) => !isThere(command));
  const added = missing.map((command) => ({ command, expected: 'exit 0' }));
  return { ...plan, finalAcceptance: [...plan.finalAcceptance, ...added] };
}
