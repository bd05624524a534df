import { shellInvocation } from '../../checks/process/find-shell.js';
import type { ProcessOutcome } from '../../checks/process/run-process.js';
import { PlanrelayError } from '../../errors.js';
import { findTrouble, lastLines } from './agent-failure.js';
import type { Executor } from './executor.js';
import { AGENT_NAMES, AGENT_PRESETS } from './presets/all.js';
import type { AgentPreset, Trouble } from './presets/preset.js';
import { type Agent, runAgent } from './run-agent.js';

export { AGENT_NAMES };

/** Presets in the order in which they take over, with the model of the first; or a shell command that reads standard input. */
export type AgentChoice = { agent: string | string[]; model?: string } | { command: string };

/**
 * An executor that gives each packet to a fresh process. When an agent cannot start or is out of quota, the next gets
 * the same packet and all later ones. Once the last is out too, it throws, and begins again with the first.
 */
export function createAgentExecutor(choice: AgentChoice): Executor {
  const agents = agentsOf(choice);
  const out = new Map<Agent, string>();
  return async (packet, context) => {
    const attempt = async (agent: Agent): Promise<string> => {
      const outcome = await runAgent(agent, packet, context);
      if (outcome.aborted) throw new PlanrelayError('ABORTED', `${agent.name} was stopped`, { hint: logHint(context) });
      const trouble = findTrouble(agent.preset, outcome, packet.timeBudgetSeconds);
      if (!trouble) return outcome.stdout;
      if (!trouble.isOut) throw failure(agent, trouble, outcome, { ...context, earlier: [] });

      const next = agents.slice(agents.indexOf(agent) + 1).find((other) => !out.has(other));
      if (!next) {
        const earlier = [...out.values()];
        out.clear();
        throw failure(agent, trouble, outcome, { ...context, earlier });
      }
      // Another worker may have found the same meanwhile.
      if (!out.has(agent)) context.notify?.(`${agent.name} ${trouble.cause}. ${next.name} took over.`);
      out.set(agent, `${agent.name} ${trouble.cause}`);
      return attempt(next);
    };
    return attempt(agents.find((agent) => !out.has(agent)) ?? agents[0]);
  };
}

function agentsOf(choice: AgentChoice): [Agent, ...Agent[]] {
  if (typeof choice !== 'object' || choice === null) throw usage('expected an object with `agent` or `command`');
  if ('agent' in choice && choice.agent !== undefined) return presetAgents(choice);
  if ('command' in choice) return [commandAgent(choice.command)];
  throw usage('neither `agent` nor `command` is given');
}

function presetAgents({ agent, model }: { agent: string | string[]; model?: string }): [Agent, ...Agent[]] {
  const [first, ...rest] = [...new Set([agent].flat())].map(presetAgent);
  if (!first) throw usage('`agent` is an empty list');
  if (model !== undefined && (typeof model !== 'string' || model.trim() === '' || model.startsWith('-'))) {
    throw new PlanrelayError('USAGE', `\`model\` must be the name of a model, but is ${JSON.stringify(model)}`, {
      hint: `give the name as ${first.name} takes it after --model`,
    });
  }
  // A model's name means nothing to another agent.
  return [{ ...first, model }, ...rest];
}

function presetAgent(name: string): Agent {
  const preset = AGENT_PRESETS.get(name);
  if (!preset) throw usage(`there is no preset for the agent "${name}"`);
  return { name, file: name, preset };
}

function commandAgent(command: string): Agent {
  if (typeof command !== 'string' || command.trim() === '') {
    throw new PlanrelayError('USAGE', 'the agent command is empty', {
      hint: 'give --agent-command a shell command that reads the work packet from standard input',
    });
  }
  const { file, args } = shellInvocation(command);
  const preset: AgentPreset = {
    launch: ({ markdown }) => ({ args, input: markdown }),
    // Its wording is unknown, so nothing is read into it.
    findTrouble: ({ exitCode }) => (exitCode ? { cause: `exited with code ${exitCode}`, isOut: false } : undefined),
  };
  return { name: 'the agent command', file, preset };
}

function usage(message: string): PlanrelayError {
  return new PlanrelayError('USAGE', message, {
    hint: `use --agent with one of ${AGENT_NAMES.join(', ')}, or --agent-command`,
  });
}

function failure(
  { name }: Agent,
  trouble: Trouble,
  outcome: ProcessOutcome,
  run: { logFile: string; earlier: string[] },
): PlanrelayError {
  const cause = [...run.earlier, `${name} ${trouble.cause}`].join('; ');
  const lines = lastLines(outcome);
  const hint = outcome.startError ? `install ${name} so that it is on PATH, or choose another agent` : logHint(run);
  return new PlanrelayError('AGENT_FAILED', lines ? `${cause}:\n${lines}` : cause, { hint: trouble.hint ?? hint });
}

function logHint({ logFile }: { logFile: string }): string {
  return `read the agent's output in ${logFile}`;
}
