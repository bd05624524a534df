import type { Diagnostic } from '../../documents/diagnostic.js';
import type { Plan } from '../../documents/plan/schema.js';
import type { Questions } from '../../documents/questions/schema.js';
import type { CheckRecord, RunEvent } from '../events.js';
import type { Notice } from '../notices/notice.js';
import type { NextRound } from '../owed/next-round.js';
import type { StepName } from '../stored-values.js';
import type { ActionData } from './actions.js';
import type { ExecutorNote, LoadRequest, Message, Request, Risk } from './request.js';

/** What to do next: look at the working folder, perform an effect, or end the request. */
export type Decision = { type: 'look' } | Effect | Ending;

/** `notices` are what the person is told once the effect is performed. */
export type Effect = { notices?: Notice[] } & (
  | { type: 'record'; events: RunEvent[] }
  | { type: 'serve'; request: Request }
  | { type: 'ask-approval'; risks: Risk[] }
  | { type: 'start-run'; message: Message; plan: Plan; finished: LoadRequest['finished'] }
  | ({ type: 'start-round'; message: Message; drops: StepName[] } & NextRound)
  | ({ type: 'correct-plan'; message: Message; kept: number; drops: StepName[] } & NextRound)
  | { type: 'accept'; message: Message; forced: boolean; drops: StepName[] }
  | { type: 'write-refusal'; problems: string[]; withSheet?: boolean }
  | { type: 'write-answers'; questions: Questions; answers: string[]; toRun: string[]; diagnostics: Diagnostic[] }
  | { type: 'follow-head'; head: { commit: string | null; branch: string | null } }
  | { type: 'adopt'; paths: string[] }
  | {
      type: 'run-checks';
      step: number | null;
      recheck: boolean;
      mayWrite?: string[] | 'any';
      prove?: boolean | undefined;
    }
  | {
      type: 'close-step';
      step: number | null;
      how: 'done' | 'skipped';
      didWork: boolean;
      untouched: number[];
      leaveOut: string[];
    }
  | { type: 'prove'; tree: string }
  | { type: 'try-starting-files' }
  | { type: 'write-review'; tree: string; withPlan: boolean }
  | { type: 'hand-over'; steps: (number | null)[] }
  | { type: 'place-edits'; steps: number[] }
  | { type: 'refuse-edits' }
  | { type: 'write-edits'; placed: PlacedStep }
  | { type: 'execute-command'; step: number; command: string }
  | { type: 'finish-edits'; step: number | null; batch: string | null }
);

export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

export interface Ending {
  type: 'end';
  /** False when the document or the work fell short in this request. */
  ok: boolean;
  verified: boolean;
  action: ActionData;
  notices: Notice[];
  risks?: Risk[];
  questions?: Questions;
}

/** What came of an effect, as far as the log does not say it. */
export interface Result {
  notices?: Notice[];
  /** The checks that it ran. */
  checks?: CheckRecord[];
  /** The planned files that changed while the checks ran, and void their results. */
  disturbed?: string[];
  approval?: Approval;
  agentAnswers?: AgentAnswer[];
  /** What workers that shared the folder changed of git's state. */
  gitChange?: string | undefined;
  placedSteps?: PlacedStep[];
}

export type Performed = Effect & Result;

/** What an executor made of a work packet. `discrepancies` are where its account and the files differ. */
export type AgentAnswer = { step: number | null; durationMs: number; tokens?: number | undefined } & (
  | { status: 'failed'; reason: string; thrown: unknown }
  | { status: 'blocked' | 'needs_decision'; question: string; note: ExecutorNote }
  | { status: 'complete' | 'silent'; note: ExecutorNote | undefined; discrepancies: string[] }
);

/** A step's own code, placed in the files as they are, in memory. */
export interface PlacedStep {
  step: number;
  files: { path: string; text: string | null; renamedFrom?: string }[];
  sentences: string[];
  /** What to execute once they are written. */
  command: string | null;
  /** Nothing is left for an executor. */
  isComplete: boolean;
  hasMismatch: boolean;
  /** It would only add lines to a file that has them. */
  isThereAlready: boolean;
  /** It would replace all of a file. */
  replacesWhole: boolean;
}

export const LOOK = { type: 'look' } as const;

export function record(...events: RunEvent[]): Effect {
  return { type: 'record', events };
}

/** Whether a message may run. `problems` go back to the architect. */
export type Approval = 'approved' | 'declined' | 'waiting' | { problems: string[] };
