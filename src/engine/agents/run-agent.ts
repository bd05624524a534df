import { mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { type ProcessOutcome, runProcess } from '../../checks/process/run-process.js';
import type { WorkPacket } from '../../documents/work-packet/schema.js';
import type { ExecutorContext } from './executor.js';
import type { AgentPreset } from './presets/preset.js';

export interface Agent {
  /** What messages call it. */
  name: string;
  file: string;
  /** Replaced when the program turns out to be of another version. */
  preset: AgentPreset;
  model?: string;
}

/** Gives one packet to a fresh process of the agent. */
export async function runAgent(agent: Agent, packet: WorkPacket, context: ExecutorContext): Promise<ProcessOutcome> {
  const { preset } = agent;
  const outcome = await runOnce(agent, packet, context);
  const otherVersion = preset.findOtherVersion?.(outcome);
  if (!otherVersion) return outcome;
  agent.preset = otherVersion;
  return runOnce(agent, packet, context);
}

async function runOnce(
  { file, preset, model }: Agent,
  { files, timeBudgetSeconds }: WorkPacket,
  { markdown, cwd, signal, logFile }: ExecutorContext,
): Promise<ProcessOutcome> {
  const scratch = await mkdtemp(path.join(os.tmpdir(), 'planrelay-agent-'));
  try {
    const { args, env, input } = await preset.launch({ markdown, files: files ?? [], cwd, scratch });
    return await runProcess({
      file,
      args: model === undefined ? args : [...args, '--model', model],
      cwd,
      // OpenCode works in $PWD, whatever folder it was started in.
      env: { ...env, PWD: cwd },
      input,
      timeoutSeconds: timeBudgetSeconds,
      signal,
      logFile,
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
