import { fileURLToPath } from 'node:url';
import { planText, save } from '../documents.js';
import { listTimes, runNode } from '../measure.js';

const TIMER = fileURLToPath(new URL('../time-library.js', import.meta.url));

/** Timed inside one process: the cost of starting up would hide a reader that is worse than linear. */
export function measureScaling(folder) {
  const plans = [planText(0, 110), planText(0, 1100)];
  const names = plans.map((text) => `${Math.round(Buffer.byteLength(text) / 1024)} KB`);
  for (const [index, name] of names.entries()) save(folder, name, plans[index]);
  const times = JSON.parse(runNode([TIMER, ...names], folder).stdout);
  const ratio = times[names[1]] / times[names[0]];
  return {
    work: 'a plan ten times the size',
    target: '12× the time',
    result: `${ratio.toFixed(1)}×`,
    met: ratio <= 12,
    detail: listTimes(times),
  };
}
