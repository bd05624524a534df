import { aider } from './aider.js';
import { gemini } from './gemini.js';
import { opencode } from './opencode.js';
import type { AgentPreset } from './preset.js';

/** Each key is also the name of the program, and each program takes `--model`. */
export const AGENT_PRESETS = new Map<string, AgentPreset>([
  ['opencode', opencode],
  ['claude', { launch: ({ markdown }) => ({ args: ['-p', '--permission-mode', 'acceptEdits'], input: markdown }) }],
  ['codex', { launch: ({ markdown }) => ({ args: ['exec', '--sandbox', 'workspace-write', '-'], input: markdown }) }],
  ['gemini', gemini],
  ['aider', aider],
]);

export const AGENT_NAMES = [...AGENT_PRESETS.keys()];
