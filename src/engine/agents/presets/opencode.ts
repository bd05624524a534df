import * as z from 'zod';
import { PlanrelayError } from '../../../errors.js';
import type { AgentPreset } from './preset.js';

/** An agent of our own, because a project's settings for the built-in ones outrank any others. */
const AGENT = 'planrelay';
/** Left alone, OpenCode may run any command and fetch any page. A `task` would do so under another agent's rules. */
const PERMISSION = { bash: 'deny', webfetch: 'deny', websearch: 'deny', external_directory: 'deny', task: 'deny' };
const REJECTS_DIR = /(?:unrecognized|unknown)\b.*\bdir\b/i;

const configSchema = z.looseObject({ agent: z.looseObject({}).optional() });

/** Without --standalone, a shared background server does the work: with its own settings, and beyond a timeout's reach. */
const version2: AgentPreset = {
  launch: ({ markdown }) => ({ args: ['run', '--standalone', '--agent', AGENT], env: settings(), input: markdown }),
};

/** Both versions are called `opencode`. Asking for the version would cost each run a start of the program. */
export const opencode: AgentPreset = {
  launch: ({ markdown, cwd }) => ({ args: ['run', '--dir', cwd, '--agent', AGENT], env: settings(), input: markdown }),
  findOtherVersion: ({ exitCode, output }) => (exitCode !== 0 && REJECTS_DIR.test(output) ? version2 : undefined),
};

/** In the form of version 1, which version 2 reads too. The user's own permissions replace ours. */
function settings(): NodeJS.ProcessEnv {
  const permission = readVariable('OPENCODE_PERMISSION', z.json()) ?? PERMISSION;
  const config = readVariable('OPENCODE_CONFIG_CONTENT', configSchema);
  const agent = { ...config?.agent, [AGENT]: { mode: 'primary', permission } };
  return {
    OPENCODE_PERMISSION: JSON.stringify(permission),
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...config, agent }),
  };
}

function readVariable<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
  const text = process.env[name];
  try {
    return text ? schema.parse(JSON.parse(text)) : undefined;
  } catch (cause) {
    // The parser's message would quote the text, which may hold a key.
    throw new PlanrelayError('AGENT_FAILED', `opencode could not be started: ${name} cannot be read`, {
      hint: `make ${name} a plain JSON object, with no comments`,
      cause,
    });
  }
}
