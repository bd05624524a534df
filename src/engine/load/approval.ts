import type { Plan } from '../../documents/plan/schema.js';
import { findRisk } from '../../shell-syntax/risk.js';
import type { PlanOptions, Risk } from '../options.js';
import type { Outcome } from '../report.js';

/** Every command of the plan, in the order in which they run. */
export function commandsOf({ steps, finalAcceptance }: Plan): string[] {
  return [...steps.flatMap(({ verify }) => verify), ...finalAcceptance].flatMap(({ command }) => command ?? []);
}

export function risksOf(plan: Plan): Risk[] {
  return [...new Set(commandsOf(plan))].flatMap((command) => {
    const reason = findRisk(command);
    return reason === null ? [] : [{ command, reason }];
  });
}

/** `null` when the plan may run; otherwise the answer to give, before anything is stored or run. */
export async function withholdApproval(plan: Plan, { allowRisky }: PlanOptions): Promise<Outcome | null> {
  const risks = risksOf(plan);
  if (risks.length === 0 || (typeof allowRisky === 'function' ? await allowRisky(risks) : allowRisky)) return null;
  const instruction = 'read those commands. To let them run, repeat the call with --allow-risky';
  return { ok: false, risks, action: { type: 'approve_plan', actor: 'person', command: null, instruction } };
}
