import type { Plan } from '../../documents/plan/schema.js';
import type { Questions } from '../../documents/questions/schema.js';
import type { CheckRecord, RunEvent } from '../events.js';
import type { ActionData } from './actions.js';
import type { Claim, Message, Request, Risk } from './request.js';

/** What to do next: look at the working folder, perform an effect, or end the request. */
export type Decision = { type: 'look' } | Effect | Ending;

/** `notices` are what the person is told once the effect is performed. */
export type Effect = { notices?: string[] } & (
  | { type: 'record'; events: RunEvent[] }
  | { type: 'serve'; request: Request }
  | { type: 'ask-approval'; risks: Risk[] }
  | { type: 'start-run'; message: Message; plan: Plan; finished: { base: string | undefined } | undefined }
  | { type: 'start-round'; message: Message; plan: Plan }
  | { type: 'accept'; message: Message; forced: boolean }
  | { type: 'write-refusal'; problems: string[] }
  | { type: 'write-answers'; questions: Questions; answers: string[] }
  | { type: 'adopt'; paths: string[] }
  | { type: 'run-checks'; step: number | null; recheck: boolean; isRepeat?: boolean }
  | { type: 'close-step'; step: number | null; how: 'done' | 'skipped'; untouched: number[] }
  | { type: 'write-review'; tree: string; withPlan: boolean }
  | { type: 'hand-over'; step: number | null }
);

export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

export interface Ending {
  type: 'end';
  /** False when the document or the work fell short in this request. */
  ok: boolean;
  verified: boolean;
  action: ActionData;
  notices: string[];
  risks?: Risk[];
  questions?: Questions;
}

/** What came of an effect, as far as the log does not say it. */
export interface Result {
  notices?: string[];
  /** The checks that it ran. */
  checks?: CheckRecord[];
  /** A planned file changed while the checks ran. */
  isDisturbed?: boolean;
  approved?: boolean;
  answer?: AgentAnswer;
  ending?: Ending;
}

export type Performed = Effect & Result;

/** What an executor made of a work packet. `discrepancies` are where its account and the files differ. */
export type AgentAnswer = { tokens?: number | undefined } & (
  | { status: 'failed'; reason: string; thrown: unknown }
  | { status: 'blocked' | 'needs_decision'; question: string; claim: Claim }
  | { status: 'complete' | 'silent'; claim: Claim | undefined; discrepancies: string[] }
);

export const LOOK = { type: 'look' } as const;

export function record(...events: RunEvent[]): Effect {
  return { type: 'record', events };
}
