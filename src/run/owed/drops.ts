import type { ReviewReply } from '../../documents/review-reply/schema.js';
import { dropLineFor } from '../notices/standing.js';
import { roundNumber } from '../progress/phase.js';
import type { RunState } from '../state.js';
import type { StepName } from '../stored-values.js';
import { debtsOf } from './debts.js';
import { isDropped, isSameStep } from './steps.js';

/** The steps that a reply gives up, and a sentence for the architect on each line that names no owed step. */
export function resolveDrops(
  run: RunState,
  { verdict, drops = [] }: Pick<ReviewReply, 'verdict' | 'drops'>,
): { steps: StepName[]; problems: string[] } {
  const debts = debtsOf(run);
  // The checks of an unfinished step run in each later round, also once they have passed.
  const all = [...debts, ...run.round.owed.filter((name) => !isDropped(run, name) && !debts.some(isSameStep(name)))];
  if (verdict === 'REJECT') return { steps: all.map(nameOnly), problems: [] };

  const latest = roundNumber(run);
  const named = new Set<StepName>();
  const problems: string[] = [];
  for (const { step, round } of drops) {
    const [namesake, ...others] = round === undefined ? debts.filter((debt) => debt.step === step) : [];
    const found = all.find(isSameStep({ round: round ?? latest, step })) ?? (others.length === 0 && namesake);
    if (found) named.add(found);
    else if (round === undefined || !isDropped(run, { round, step })) {
      const lines = debts.map((debt) => `\`${dropLineFor(debt, latest)}\``).join(', ');
      const advice = lines ? `These steps can be dropped: ${lines}.` : 'No step is owed: leave that line out.';
      problems.push(`\`${dropLineFor({ step, round: round ?? latest }, latest)}\` names no owed step. ${advice}`);
    }
  }
  return { steps: [...named].map(nameOnly), problems };
}

function nameOnly({ round, step, title }: StepName): StepName {
  return { round, step, title };
}
