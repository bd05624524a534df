import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadMessage, nextStep } from '../../src/index.js';
import { planText, TWO_STEPS } from './plans.js';
import { CLI, ENV, repository } from './repository.js';

export * from './plans.js';

/**
 * A repository with a plan loaded, whose `call(fn, options)` makes a library call in it. The proof is slow, so `call`
 * leaves it out unless `options` has the key `prove`. With `prove: undefined` it gets the default.
 */
export async function loaded(steps, options, repo = repository()) {
  const report = await loadMessage(planText(steps, options), { cwd: repo.root });
  if (report.action.type !== 'execute_step')
    throw new Error(`the plan did not load: ${JSON.stringify(report.diagnostics)}`);
  return {
    ...repo,
    call: (call, more) => call({ cwd: repo.root, prove: false, ...more }),
    load: (text, more) => loadMessage(text, { cwd: repo.root, ...more }),
  };
}

/** The same, with both of TWO_STEPS done. */
export async function finished(options, start) {
  const repo = await loaded(TWO_STEPS, options, start);
  repo.write('a.txt', 'one\n');
  await repo.call(nextStep);
  repo.write('b.txt', 'two\n');
  await repo.call(nextStep);
  return repo;
}

/** What the review says from one source, as one text. */
export function said({ review }, source = 'observed') {
  return review.deviations.flatMap((deviation) => (deviation.source === source ? deviation.text : [])).join('\n');
}

export const statuses = (rows) => rows.map(({ status }) => status);

/** Starts the CLI in its own process group, which `kill` ends whole. */
export function start(repo, args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd: repo.root,
    env: { ...ENV, ...env },
    stdio: 'ignore',
    detached: true,
  });
  const ended = once(child, 'exit').then(([status, signal]) => status ?? signal);
  const kill = (signal) => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
    return ended;
  };
  return { ended, kill };
}

export async function until(condition, describe = () => 'the condition never held') {
  for (const deadline = Date.now() + 30_000; !(await condition()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(describe());
  }
}
