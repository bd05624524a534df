export const STATE_DIRECTORY = '.ai-review';

/** What belongs to the current run in `.ai-review/`, beside its log. All of it moves to the archive. */
export const FILES = {
  plan: 'plan.md',
  step: 'step.md',
  review: 'review.md',
  patch: 'diff.patch',
  cumulativePatch: 'cumulative.patch',
  laterEdits: 'later-edits.patch',
  wholeReview: 'whole-review.json',
  proof: 'proof.json',
  otherRequest: 'other-request',
  rounds: 'rounds',
  logs: 'logs',
  snapshots: 'snapshots',
} as const;

/** What the latest run must keep from the chat. It outlasts the run, whose summary is asked for afterwards. */
export const SECRETS_MEMORY = 'private.json';

/** Messages for the architect that belong to no run. */
export const MESSAGES = {
  ask: 'ask.md',
  answers: 'answers.md',
  refusal: 'refusal.md',
} as const;

/** The copy of a file that is kept for one round. */
export function roundFile(round: number, name: string): string {
  return `${FILES.rounds}/${round}/${name}`;
}

/** Whether a path lies in git's or planrelay's own folder. */
export function isPrivatePath(file: string): boolean {
  return file.split('/').some((segment) => segment === '.git' || segment === STATE_DIRECTORY);
}
