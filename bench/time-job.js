// Usage, in a repository: node time-job.js <CLI|library|MCP> <plan>. Prints the milliseconds of each call of one job.
import fs from 'node:fs';
import { PLANRELAY, run, runNode } from './measure.js';

const [host, planFile] = process.argv.slice(2);
const plan = fs.readFileSync(planFile, 'utf8');
const GOAL = 'Raise the value in file-1';
const CHECK = 'grep -rq "value = 1" src/module-1';
const cli = (...args) => runNode([PLANRELAY, ...args], '.').stdout;

/** Each call returns a text that shows that it did its work. Connecting and importing are not timed. */
const HOSTS = {
  CLI: () => ({
    ask: () => cli('ask', GOAL, '--stdout'),
    apply: () => cli('apply', planFile, '--json'),
    diff: () => cli('diff'),
    page: () => cli('summary', '--html'),
    branch: () => cli('review', '--base', 'HEAD', '--goal', GOAL, '--check', CHECK, '--json'),
  }),
  async library() {
    const library = await import('../dist/index.js');
    return {
      ask: () => library.askArchitect(GOAL),
      apply: () => library.applyPlan(plan),
      diff: () => library.readDiff(),
      page: () => library.summarizeRun({ html: true }),
      branch: () => library.reviewBranch({ base: 'HEAD', goal: GOAL, checks: [CHECK] }),
    };
  },
  async MCP() {
    const { Client } = await import('@modelcontextprotocol/client');
    const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');
    const client = new Client({ name: 'bench', version: '1' });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [PLANRELAY, 'mcp'] }));
    const call = (name, input = {}) => client.callTool({ name, arguments: input });
    return {
      ask: () => call('read', { goal: GOAL }),
      apply: () => call('load', { message: plan }).then(() => call('apply')),
      branch: () => call('review', { base: 'HEAD', goal: GOAL, checks: [CHECK] }),
      close: () => client.close(),
    };
  },
};
const VERIFIED = /"verified": ?true/;
const PROOFS = { ask: /value = 0/, apply: VERIFIED, diff: /value = 1/, page: /<ins>1/, branch: VERIFIED };

run('bash', ['-c', 'rm -rf .ai-review && git reset --hard && sleep 1 && git status'], '.');
const { close, ...calls } = await HOSTS[host]();
const times = {};
for (const [name, call] of Object.entries(calls)) {
  if (name === 'branch') fs.rmSync('.ai-review', { recursive: true });
  const start = performance.now();
  const result = await call();
  times[name] = performance.now() - start;
  const text = typeof result === 'string' ? result : JSON.stringify(result);
  if (!PROOFS[name].test(text)) throw new Error(`${name}: expected ${PROOFS[name]}, got ${text.slice(0, 2000)}`);
}
await close?.();
console.log(JSON.stringify(times));
