import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { PlanrelayError } from '../errors.js';
import { shellInvocation } from '../process/find-shell.js';
import { type ProcessOutcome, runProcess } from '../process/run-process.js';
import { AGENT_NAMES, AGENT_PRESETS, type AgentPreset } from './agent-presets.js';
import type { Executor } from './executor.js';

export { AGENT_NAMES };

interface Agent extends AgentPreset {
  /** What messages call it. */
  name: string;
  file: string;
}

const LAST_LINES = 5;

/** An executor that gives each packet to a fresh process: a preset agent, or a shell command that reads standard input. */
export function createAgentExecutor(choice: { agent: string } | { command: string }): Executor {
  const agent = 'agent' in choice ? presetAgent(choice.agent) : commandAgent(choice.command);
  return async ({ timeBudgetSeconds }, { markdown, cwd, signal, logFile }) => {
    const scratch = await mkdtemp(path.join(os.tmpdir(), 'planrelay-agent-'));
    try {
      const packetFile = path.join(scratch, 'packet.md');
      await writeFile(packetFile, markdown);
      const outcome = await runProcess({
        file: agent.file,
        args: agent.args({ cwd, packetFile, scratch }),
        cwd,
        // OpenCode works in $PWD, whatever folder it was started in.
        env: { ...agent.env, ...process.env, PWD: cwd },
        input: markdown,
        timeoutSeconds: timeBudgetSeconds,
        signal,
        logFile,
      });
      assertFinished(agent.name, outcome, { timeBudgetSeconds, logFile });
      return outcome.stdout;
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  };
}

function presetAgent(name: string): Agent {
  const preset = AGENT_NAMES.includes(name) ? AGENT_PRESETS[name] : undefined;
  if (preset) return { ...preset, name, file: name };
  throw new PlanrelayError('USAGE', `there is no preset for the agent "${name}"`, {
    hint: `use --agent with one of ${AGENT_NAMES.join(', ')}, or --agent-command`,
  });
}

function commandAgent(command: string): Agent {
  if (command.trim() === '') {
    throw new PlanrelayError('USAGE', 'the agent command is empty', {
      hint: 'give --agent-command a shell command that reads the work packet from standard input',
    });
  }
  const { file, args } = shellInvocation(command);
  return { name: 'the agent command', file, args: () => args };
}

function assertFinished(name: string, outcome: ProcessOutcome, run: { timeBudgetSeconds: number; logFile: string }) {
  if (outcome.startError !== null) {
    throw new PlanrelayError('AGENT_FAILED', `${name} could not be started: ${outcome.startError}`, {
      hint: `install ${name} so that it is on PATH, or choose another agent`,
    });
  }
  const hint = `read the agent's output in ${run.logFile}`;
  if (outcome.aborted) throw new PlanrelayError('ABORTED', `${name} was stopped`, { hint });
  if (outcome.exitCode === 0 && !outcome.timedOut) return;
  const lastLines = outcome.output.trim().split('\n').slice(-LAST_LINES).join('\n');
  const cause = `${name} ${describeEnd(outcome, run.timeBudgetSeconds)}`;
  throw new PlanrelayError('AGENT_FAILED', lastLines ? `${cause}:\n${lastLines}` : cause, { hint });
}

function describeEnd({ timedOut, signal, exitCode }: ProcessOutcome, seconds: number): string {
  if (timedOut) return `did not finish within ${seconds} s`;
  return signal === null ? `exited with code ${exitCode}` : `was ended by ${signal}`;
}
