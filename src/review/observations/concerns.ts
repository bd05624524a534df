import type { Concern } from '../../run/stored-values.js';
import type { RunView } from '../../run/view.js';
import type { Observation, WordedObservation } from './wordings.js';

/** What only helps to read the review. Any other kind speaks against the work. */
const NEUTRAL: Observation['kind'][] = [
  ...(['generated-changed', 'written-by-check', 'own-work-edited', 'adopted', 'git-brought-in', 'head-moved'] as const),
  ...(['step-applied', 'step-partly-applied', 'diff-of-all-rounds', 'moved', 'how-to-drop', 'no-plan'] as const),
  ...(['binary-files', 'patch-masked', 'more-files', 'control-characters', 'secrets-masked'] as const),
];

export function isConcern({ kind }: WordedObservation): boolean {
  return !NEUTRAL.includes(kind);
}

/** The observations against the work that the view of a run does not hold by itself, without their excerpts. */
export function concernsAmong(observations: WordedObservation[], view: RunView): Concern[] {
  const inView = [...view.reasonsAgainst, ...view.warnings].map(({ kind }) => kind);
  const known = new Set<Observation['kind']>([...inView, 'halted', 'step-owed']);
  return observations
    .filter((observation) => isConcern(observation) && !known.has(observation.kind))
    .map((observation) => ({ ...observation, text: observation.text.split('\n', 1)[0] ?? '' }));
}
