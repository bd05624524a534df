import { AGENT_NAMES, createAgentExecutor } from '../../../engine/agents/agents.js';
import type { Executor } from '../../../engine/agents/executor.js';
import { type DriveOptions, type DriveReport, drivePlan } from '../../../engine/commands/drive-plan.js';
import { addNotices } from '../../../engine/report/notices.js';
import { PlanrelayError } from '../../../errors.js';
import { readConfigInForce } from '../../../run/config/config-in-force.js';
import type { AgentFlags } from '../options.js';
import type { Onward } from './halt.js';

/** The executor that the flags name, or else the config. `undefined` when neither names one. */
export async function findExecutor(flags: AgentFlags, cwd = process.cwd()): Promise<Executor | undefined> {
  if (flags.agentCommand !== undefined) return createAgentExecutor({ command: flags.agentCommand });
  const config = await readConfigInForce(cwd);
  const configured = [config.agent ?? []].flat();
  const agent = flags.agent?.split(',').map((name) => name.trim()) ?? configured;
  if (agent.length === 0) {
    if (flags.model !== undefined) throw noAgent();
    return undefined;
  }
  // The config's model belongs to the config's agent.
  const fitsModel = configured.length === 0 || configured[0] === agent[0];
  return createAgentExecutor({ agent, model: flags.model ?? (fitsModel ? config.model : undefined) });
}

/** The same, for a command that cannot do without one. */
export async function chooseExecutor(flags: AgentFlags, cwd = process.cwd()): Promise<Executor> {
  const executor = await findExecutor(flags, cwd);
  if (!executor) throw noAgent();
  return executor;
}

function noAgent(): PlanrelayError {
  return new PlanrelayError('USAGE', 'no agent was named', {
    hint: `add --agent with one of ${AGENT_NAMES.join(', ')}, or --agent-command`,
  });
}

/** Goes on from a halt with an agent. */
export function driveOn(agent: DriveOptions): Onward {
  const retry: Onward['retry'] = async (options, decision) =>
    withTally(await drivePlan(null, { ...agent, ...options, decision }));
  return { retry, goOn: retry };
}

/** Adds the tally, in words, to the notices. */
export function withTally<Report extends DriveReport>(report: Report): Report {
  const { tally, noticeData } = report;
  const isTold = noticeData.some(({ kind }) => kind === 'tally');
  return addNotices(report, tally && !isTold ? [{ kind: 'tally', ...tally }] : []);
}
