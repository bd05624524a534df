import { save } from '../documents.js';
import { listTimes, medianTimes, PLANRELAY, runNode } from '../measure.js';
import { installPeers } from '../peers.js';
import { commitAll } from '../repository.js';

const FILES = 100;
const FUNCTIONS = 12;

/** Both pack the same folder to standard output, look for secrets in it and count its tokens. */
export function measureAsk(folder) {
  const holdsEveryFile = new RegExp(`^(?:[^]*?// End of file \\d+){${FILES}}`);
  const args = ['Round every total.', 'src', '--max-tokens', '1000000'];
  return compare(folder, { work: '`ask` on', files: FILES, args, proof: holdsEveryFile, rounds: 9 });
}

/** repomix packs the folder, and `ask` reads all of it to find one function. */
export function measureFinding(folder) {
  const args = ['The total is wrong in region 417 with discount 11: see totalOf417x11.'];
  const proof = /function totalOf417x11\(/;
  return [500, 5000].map((files) => compare(folder, { work: '`ask` finds code in', files, args, proof, rounds: 5 }));
}

function compare(folder, { work, files, args, proof, rounds }) {
  const { repomix } = installPeers();
  for (let seed = 0; seed < files; seed += 1) save(folder, `src/part-${seed % 10}/orders-${seed}.js`, sourceText(seed));
  commitAll(folder);
  const job = (command) => () => runNode(command, folder, proof);
  const times = medianTimes(
    {
      planrelay: job([PLANRELAY, 'ask', ...args, '--stdout']),
      repomix: job([repomix, 'src', '--stdout', '--style', 'markdown']),
    },
    rounds,
  );
  const ratio = times.planrelay / times.repomix;
  return {
    work: `${work} ${files} files of ${sourceText(0).split('\n').length - 1} lines`,
    target: '0.5× repomix',
    result: `${ratio.toFixed(2)}×`,
    met: ratio <= 0.5,
    detail: listTimes(times),
  };
}

function sourceText(seed) {
  const functions = Array.from(
    { length: FUNCTIONS },
    (_, index) => `/** The total of an order in region ${seed}, with discount ${index} and the shipping fee. */
export function totalOf${seed}x${index}(order, { currency = 'EUR' } = {}) {
  const prices = order.items.map(({ price, quantity }) => price * quantity);
  const sum = prices.reduce((total, price) => total + price, ${seed * index});
  if (sum < 0) throw new RangeError('The total of an order cannot be negative.');
  return { amount: sum * (1 - ${index} / 100) + order.shipping, currency };
}
`,
  );
  return `${functions.join('\n')}\n// End of file ${seed}\n`;
}
