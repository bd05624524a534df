import type { RunEvent } from '../events.js';
import type { FolderState } from '../stored-values.js';
import type { Effect, Performed } from './decision.js';

/** What the engine has observed. */
export interface Facts {
  /** The effects of this request so far, in order. */
  performed: Performed[];
  /** `null` when no run is open. */
  head: HeadFacts | null;
  /** `null` until a decision asks for a look at the working folder. */
  files: FileFacts | null;
}

export interface HeadFacts {
  commit: string | null;
  /** `null` for a detached HEAD. */
  branch: string | null;
  /** It is on the run's branch, or on one that was started from where the run stood. */
  continuesRun: boolean;
  isMerging: boolean;
}

/** The working folder now, and the paths in which it differs from earlier snapshots. */
export interface FileFacts {
  now: FolderState;
  /** Observed only once every step is closed. */
  sinceRoundStart: string[];
  /** Since the active stage began. */
  sinceStageStart: string[];
  /** Since planrelay wrote a part of the active stage. */
  sinceEdits: string[];
  /** Since any checks last ran. */
  sinceChecks: string[];
  sinceReview: string[];
  /** Whether the active stage's checks last ran on what is there now. */
  isFresh: boolean;
}

/** The facts of a decision that has had its look. */
export type SeenFacts = Facts & { files: FileFacts };

export function performedOf<Type extends Effect['type']>({ performed }: Facts, type: Type) {
  return performed.filter((each): each is Extract<Performed, { type: Type }> => each.type === type);
}

export function hasPerformed(facts: Facts, type: Effect['type']): boolean {
  return performedOf(facts, type).length > 0;
}

export function hasRecorded(facts: Facts, type: RunEvent['type']): boolean {
  return performedOf(facts, 'record').some(({ events }) => events.some((event) => event.type === type));
}
