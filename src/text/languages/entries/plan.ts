import type { en } from '../en.js';

type English = typeof en.plan;

/** English has every entry, and says what each is for. */
type Entries<Group extends keyof English> = Partial<Record<keyof English[Group], string>>;

/**
 * The words that a plan is read by, in one language. Each entry lists the ways to write one thing, between commas.
 * Names ignore case and punctuation. In `steps` and `phrases`, `a/b` is either word, `(s)` may be left out,
 * `#` is a number, `_` is any word, `…` is a few words, and `@` is a folder.
 */
export interface PlanWords {
  sections: Required<Pick<Entries<'sections'>, OwnSection>> & Entries<'sections'>;
  labels: Required<Pick<Entries<'labels'>, 'files' | 'change' | 'verify' | 'expected'>> & Entries<'labels'>;
  values: Entries<'values'>;
  steps: Entries<'steps'>;
  phrases: Entries<'phrases'>;
}

type OwnSection = 'title' | 'goal' | 'context' | 'doNot' | 'steps' | 'finalAcceptance' | 'stopConditions';

export type PlanWord<Group extends keyof PlanWords> = keyof English[Group];
