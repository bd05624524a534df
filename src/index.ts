export type { Refusal } from './ask/select-files.js';
export {
  type CheckJudgement,
  type CommandResult,
  type JudgeCheckOptions,
  judgeCheck,
} from './checks/judge/judge-check.js';
export type { TeamRunner } from './checks/runners/team-runner-schema.js';
export * from './documents.js';
export { type AgentChoice, createAgentExecutor } from './engine/agents/agents.js';
export type { Executor, ExecutorAnswer, ExecutorContext } from './engine/agents/executor.js';
export type { InstalledFile, InstallOutcome } from './engine/agents/install-skill.js';
export type { CheckResult, RunCheckOptions } from './engine/checks/run-check.js';
export type { ApplyOptions, ApplyReport } from './engine/commands/apply-plan.js';
export type { AskOptions, AskReport } from './engine/commands/ask-architect.js';
export type { MaybeReviewReport, ReviewOptions, ReviewReport } from './engine/commands/build-review.js';
export type { DriveOptions, DriveReport } from './engine/commands/drive-plan.js';
export type { InitOptions, InitReport } from './engine/commands/init-project.js';
export type { LoadOptions } from './engine/commands/load-message.js';
export type { NextOptions } from './engine/commands/next-step.js';
export type { RunDiff } from './engine/commands/read-diff.js';
export type { StatusReport } from './engine/commands/read-status.js';
export type { ReviewBranchOptions } from './engine/commands/review-branch.js';
export type { RunPlanOptions } from './engine/commands/run-plan.js';
export type { Summary, SummaryOptions } from './engine/commands/summarize-run.js';
export type { UndoOptions } from './engine/commands/undo-run.js';
export * from './engine/lazy-calls.js';
export type { Architect, ArchitectContext, LoopOptions, LoopReport, Proposal } from './engine/loop/options.js';
export type { AgentOptions, PlanOptions, ProofOptions, RunOptions } from './engine/options.js';
export type { Action } from './engine/report/action.js';
export type { ProgressEvent } from './engine/report/progress-events.js';
export type { RunReport, WrittenReview } from './engine/report/report.js';
export type { Observation, WordedObservation } from './review/observations/wordings.js';
export type { Proof, Unnoticed } from './review/proof/proof.js';
export type { Config } from './run/config/config.js';
export type { ActionData, ActionReason } from './run/decide/actions.js';
export type { Risk } from './run/decide/request.js';
export type { CheckRecord } from './run/events.js';
export type { Tally } from './run/notices/hosts.js';
export type { Notice, WordedNotice } from './run/notices/notice.js';
export type { ReasonAgainst } from './run/notices/standing.js';
export type { Debt } from './run/owed/debts.js';
export type { Halt, HaltCause } from './run/progress/halt.js';
export type { Phase } from './run/progress/phase.js';
export type { Obstacle, Work } from './run/progress/stage-work.js';
export type { FileCounts } from './workspace/snapshots/diff.js';
