import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { expect, onTestFinished } from 'vitest';
import { createServer } from '../../../src/hosts/mcp/server.js';
import { planText } from '../../support/plans.js';
import { CLI, ENV } from '../../support/repository.js';

export const ERAS = { current: { pin: '2026-07-28' }, older: 'legacy' };

/**
 * The SDK's client on a server for `cwd`, in this process. With `args`, on the built one, started there.
 * With `person`, it can show forms: that function gets each one, and returns
 * what was filled in, or nothing to decline.
 */
export async function connect(cwd, { era = 'older', args, env = {}, person, wait } = {}) {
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
  const transport = args
    ? new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', ...args], cwd, env: { ...ENV, ...env } })
    : inProcess(cwd, wait);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name, input = {}, options = {}) => {
    const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: input }, options);
    const text = content.map((each) => each.text).join('\n');
    expect(Math.max(text.length, JSON.stringify(structuredContent ?? {}).length)).toBeLessThan(35_000);
    return { ...structuredContent, isError, text };
  };
  return { client, call, forms, load: (message) => call('load', { message }) };
}

function inProcess(cwd, wait) {
  const [ours, transport] = InMemoryTransport.createLinkedPair();
  serveStdio(() => createServer({ folders: [cwd], invocation: 'planrelay', version: '1', wait }), { transport });
  return ours;
}

/** A plan of one step whose own code replaces a line of `n.sh`. */
export function editing(from, to, check = ['sh n.sh', 'prints 2']) {
  const change = `\n\n\`\`\`\nn.sh\n<<<<<<< SEARCH\n${from}\n=======\n${to}\n>>>>>>> REPLACE\n\`\`\`\n`;
  return planText([[['n.sh'], check]], { change });
}
