import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const PLANRELAY = fileURLToPath(new URL('../dist/bin/planrelay.js', import.meta.url));
const PEAK_MEMORY_HOOK = new URL('./report-peak-memory.js', import.meta.url).href;

const ENV = {
  ...process.env,
  // Loading extra certificates would add the same constant to every start, and flatten the ratios.
  NODE_EXTRA_CA_CERTS: undefined,
  OPENSPEC_TELEMETRY: '0',
  DO_NOT_TRACK: '1',
  OPENSPEC_NO_UPDATE_CHECK: '1',
};

/** Runs a program. It must end with one of `statuses` and print `proof`, so that a quick failure is never timed. */
export function run(file, args, cwd, proof = /^/, statuses = [0]) {
  const stdio = ['ignore', 'pipe', 'pipe', 'pipe'];
  const result = spawnSync(file, args, { cwd, env: ENV, stdio, encoding: 'utf8', maxBuffer: 2 ** 26 });
  const output = `${result.stdout}${result.stderr}`;
  if (statuses.includes(result.status) && proof.test(output)) return result;
  const problem = `${file} ${args.join(' ')}: expected exit ${statuses.join(' or ')} and ${proof}, got exit ${result.status}`;
  throw new Error(`${problem}\n${output.slice(-2000)}`, { cause: result.error });
}

export function runNode(args, cwd, proof) {
  return run(process.execPath, args, cwd, proof);
}

/** The peak resident memory of a Node program in MB, without that of its children. */
export function peakMegabytes(args, cwd, proof) {
  const { output } = runNode(['--import', PEAK_MEMORY_HOOK, ...args], cwd, proof);
  return Math.round(Number(output[3]) / 1e6);
}

/**
 * The median milliseconds of each named job, after one round of warming up. The jobs take turns,
 * so that a slow spell of the machine falls on all of them. `prepare` runs before each round, untimed.
 */
export function medianTimes(jobs, rounds, prepare) {
  const samples = Object.entries(jobs).map(([name, job]) => ({ name, job, times: [] }));
  for (let round = 0; round <= rounds; round += 1) {
    prepare?.(round);
    for (const { job, times } of samples) {
      const start = performance.now();
      job();
      if (round > 0) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(samples.map(({ name, times }) => [name, times.sort((a, b) => a - b)[rounds >> 1]]));
}

export function listTimes(times) {
  return Object.entries(times)
    .map(([name, milliseconds]) => `${name} ${milliseconds.toFixed(0)} ms`)
    .join(', ');
}
