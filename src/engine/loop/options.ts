import type { Plan } from '../../documents/plan/schema.js';
import type { Questions } from '../../documents/questions/schema.js';
import type { Risk } from '../../run/decide/request.js';
import type { Executor } from '../agents/executor.js';
import type { AskOptions } from '../commands/ask-architect.js';
import type { DriveOptions, DriveReport } from '../commands/drive-plan.js';
import type { PlanOptions, ProofOptions } from '../options.js';

/** Takes a message to the chat, and returns its reply. It keeps the conversation: a message holds only what is new. */
export type Architect = (message: string, context: ArchitectContext) => Promise<string> | string;

export interface ArchitectContext {
  /** The report that the message belongs to. `null` for the request that opens the job. */
  report: DriveReport | null;
  signal: AbortSignal | undefined;
}

/** What is about to be written and run. */
export interface Proposal {
  /** `null` when the commands come with the architect's questions. */
  plan: Plan | null;
  /** What the plan's own code changes, with secrets masked. Empty when the executor does every step. */
  diff: string;
  commands: string[];
  /** Those commands and edits that could not be undone, or reach outside. */
  risks: Risk[];
}

export interface LoopOptions
  extends Omit<PlanOptions, 'file'>,
    ProofOptions,
    Pick<DriveOptions, 'agentTimeout' | 'apply' | 'jobs'>,
    Pick<AskOptions, 'files' | 'find' | 'run' | 'maxTokens'> {
  architect: Architect;
  /** Does the steps. Without one, the plan's own code is applied, and the architect makes the repairs. */
  executor?: Executor | undefined;
  /** Whether the first message starts with the architect's sheet. Default: true. */
  instructions?: boolean | undefined;
  /** How often the architect may be called. Default: 10. */
  maxRounds?: number | undefined;
  /** With no goal: a message of the architect to start from. */
  reply?: string | undefined;
  /**
   * Asks the person before anything is written or run. `true` allows it, risks included. A string declines, and goes to
   * the architect as the reason. Default: all is allowed but the risks, which are left to `allowRisky`.
   */
  approve?: ((proposal: Proposal) => Promise<boolean | string> | boolean | string) | undefined;
  /** Asks the person one of the architect's questions, or what a manual check showed. Without it the loop stops there. */
  answer?: ((question: Questions['questions'][number]) => Promise<string> | string) | undefined;
}

export type LoopReport = DriveReport & {
  /** The architect's last message. After a stop, the option `reply` takes it up again. */
  reply?: string;
};
