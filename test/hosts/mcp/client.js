import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { planText } from '../../support/plans.js';
import { CLI, ENV } from '../../support/repository.js';

export const ERAS = { current: { pin: '2026-07-28' }, older: 'legacy' };

/**
 * The SDK's client on the built server. With `person`, it can show forms: that function gets each one, and returns
 * what was filled in, or nothing to decline.
 */
export async function connect(cwd, { era = 'older', args = [], env = {}, person } = {}) {
  const client = new Client(
    { name: 'test', version: '1' },
    { versionNegotiation: { mode: ERAS[era] }, capabilities: person ? { elicitation: {} } : {} },
  );
  const forms = [];
  if (person) {
    client.setRequestHandler('elicitation/create', async ({ params }) => {
      forms.push({ message: params.message, choices: params.requestedSchema.properties.decision.enum });
      const content = await person(forms.length);
      return content ? { action: 'accept', content } : { action: 'decline' };
    });
  }
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CLI, 'mcp', ...args],
    cwd,
    env: { ...ENV, ...env },
  });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name, input = {}, options = {}) => {
    const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: input }, options);
    return { ...structuredContent, isError, text: content.map(({ text }) => text).join('\n') };
  };
  return { client, call, forms, load: (message) => call('load', { message }) };
}

/** A plan of one step whose own code replaces a line of `n.sh`. */
export function editing(from, to, check = ['sh n.sh', 'prints 2']) {
  const change = `\n\n\`\`\`\nn.sh\n<<<<<<< SEARCH\n${from}\n=======\n${to}\n>>>>>>> REPLACE\n\`\`\`\n`;
  return planText([[['n.sh'], check]], { change });
}
