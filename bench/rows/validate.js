import { planText, save, specText } from '../documents.js';
import { listTimes, medianTimes, PLANRELAY, peakMegabytes, runNode } from '../measure.js';
import { installPeers } from '../peers.js';

export function measureOnePlan(folder) {
  const times = race(folder, 1, 'plans/0.md', 21);
  const ratio = times.planrelay / Math.min(times['markdownlint-cli2'], times.OpenSpec);
  return {
    work: `validate one ${planText(0).split('\n').length - 1}-line plan`,
    target: '0.6× the faster peer',
    result: `${ratio.toFixed(2)}×`,
    met: ratio <= 0.6,
    detail: listTimes(times),
  };
}

export function measureManyPlans(folder) {
  const times = race(folder, 1000, 'plans', 5);
  const ratio = times.planrelay / times['markdownlint-cli2'];
  const megabytes = peakMegabytes([PLANRELAY, 'validate', 'plans'], folder);
  return {
    work: 'validate 1,000 plans',
    target: '0.4× markdownlint-cli2, in 200 MB',
    result: `${ratio.toFixed(2)}×, in ${megabytes} MB`,
    met: ratio <= 0.4 && megabytes <= 200,
    detail: `${(times.planrelay / times.OpenSpec).toFixed(2)}× OpenSpec; ${listTimes(times)}`,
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
