import { AGENT_NAMES, createAgentExecutor } from '../../agents/agents.js';
import type { Executor } from '../../agents/executor.js';
import type { DriveReport } from '../../commands/drive-plan.js';
import { PlanrelayError } from '../../errors.js';
import type { AgentFlags } from '../options.js';

export function executorOf({ agent, agentCommand }: AgentFlags): Executor {
  if (agentCommand !== undefined) return createAgentExecutor({ command: agentCommand });
  if (agent !== undefined) return createAgentExecutor({ agent });
  throw new PlanrelayError('USAGE', 'no agent was named', {
    hint: `add --agent with one of ${AGENT_NAMES.join(', ')}, or --agent-command`,
  });
}

/** Adds the tally, in words, to the notices. */
export function withTally(report: DriveReport): DriveReport {
  if (!report.tally) return report;
  const { steps, stepsDone, attempts, durationMs, tokens } = report.tally;
  const tally = `Tally: steps ${stepsDone} of ${steps}; attempts ${attempts}; time ${(durationMs / 1000).toFixed(1)} s; tokens ${tokens}`;
  return { ...report, notices: [...report.notices, tally] };
}
