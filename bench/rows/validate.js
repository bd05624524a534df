import fs from 'node:fs';
import path from 'node:path';
import { planText, save, specText } from '../documents.js';
import { listTimes, medianTimes, PLANRELAY, peakMegabytes, run, runNode } from '../measure.js';
import { installPeers } from '../peers.js';

const TARGET = 0.6;

export function measureOnePlan(folder) {
  const times = race(folder, 1, 'plans/0.md', 21);
  const ratio = times.planrelay / times['markdownlint-cli2'];
  return {
    work: `validate one ${planText(0).split('\n').length - 1}-line plan`,
    target: `${TARGET}× markdownlint-cli2`,
    result: `${ratio.toFixed(2)}×`,
    met: ratio <= TARGET,
    detail: listTimes(times),
  };
}

export function measureManyPlans(folder) {
  const times = race(folder, 1000, 'plans', 5);
  const ratio = times.planrelay / times['markdownlint-cli2'];
  const megabytes = peakMegabytes([PLANRELAY, 'validate', 'plans'], folder);
  return {
    work: 'validate 1,000 short plans',
    target: `${TARGET}× markdownlint-cli2, in 200 MB`,
    result: `${ratio.toFixed(2)}×, in ${megabytes} MB`,
    met: ratio <= TARGET && megabytes <= 200,
    detail: `${(times.planrelay / times.OpenSpec).toFixed(2)}× OpenSpec; ${listTimes(times)}`,
  };
}

/** The plans of the folder that `PLANS` names. Real plans have findings, for which both programs may exit with 1. */
export function measureRealPlans(folder) {
  if (!process.env.PLANS) {
    console.error('Left out: set PLANS to a folder of plans.');
    return [];
  }
  const { markdownlint } = installPeers();
  fs.cpSync(process.env.PLANS, path.join(folder, 'plans'), { recursive: true });
  const count = fs
    .readdirSync(path.join(folder, 'plans'), { recursive: true })
    .filter((name) => name.endsWith('.md')).length;
  const job = (args, proof) => () => run(process.execPath, args, folder, proof, [0, 1]);
  const jobs = {
    planrelay: job([PLANRELAY, 'validate', 'plans'], /Checked [1-9]\d* document/),
    'markdownlint-cli2': job([markdownlint, 'plans/**/*.md'], new RegExp(`Linting: ${count} file`)),
  };
  const times = medianTimes(jobs, 5);
  const ratio = times.planrelay / times['markdownlint-cli2'];
  return {
    work: `validate ${count} real plans`,
    target: `${TARGET}× markdownlint-cli2`,
    result: `${ratio.toFixed(2)}×`,
    met: ratio <= TARGET,
    detail: listTimes(times),
  };
}

/** markdownlint reads the very same plans. OpenSpec reads as many specifications, each of the same size. */
function race(folder, count, argument, rounds) {
  const { markdownlint, openspec } = installPeers();
  for (let seed = 0; seed < count; seed += 1) {
    const plan = planText(seed);
    save(folder, `plans/${seed}.md`, plan);
    save(folder, `openspec/specs/form-${seed}/spec.md`, specText(seed, Buffer.byteLength(plan)));
  }
  const job = (args, proof) => () => runNode(args, folder, proof && new RegExp(proof));
  const jobs = {
    planrelay: job([PLANRELAY, 'validate', argument], `Checked ${count} documents?: 0 errors, 0 warnings`),
    'markdownlint-cli2': job([markdownlint, argument], `Linting: ${count} file`),
    OpenSpec: job([openspec, 'validate', '--specs'], `${count} passed, 0 failed`),
    '`node -e 0`': job(['-e', '0']),
  };
  return medianTimes(jobs, rounds);
}
