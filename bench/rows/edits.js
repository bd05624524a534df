import { resolveEdits } from '../../dist/documents.js';
import { listTimes, medianTimes } from '../measure.js';

const FUNCTIONS = 4000;
const BLOCKS = 200;

/** Five lines, of which only one is unlike those of the other functions. */
const functionText = (number, factor) =>
  `/** Scales a value. */\nexport function scale${number}(value) {\n  return value * ${factor};\n}\n\n`;

/** The blocks come last first, so that each search reads on past earlier edits. */
export function measureEdits() {
  const numbers = Array.from({ length: FUNCTIONS }, (_, number) => number);
  const isEdited = (number) => number % (FUNCTIONS / BLOCKS) === 0;
  const block = (number) =>
    `\`\`\`js\nscale.js\n<<<<<<< SEARCH\n${functionText(number, 2)}=======\n${functionText(number, 3)}>>>>>>> REPLACE\n\`\`\``;
  const change = numbers.filter(isEdited).reverse().map(block).join('\n\n');
  const before = numbers.map((number) => functionText(number, 2)).join('');
  const after = numbers.map((number) => functionText(number, isEdited(number) ? 3 : 2)).join('');
  const place = () => {
    const { files, problems } = resolveEdits({ title: 'Scale', files: ['scale.js'], change, verify: [] }, () => before);
    if (files[0]?.text !== after) throw new Error(`The blocks were not placed: ${problems[0]?.message}`);
  };
  const times = medianTimes({ resolveEdits: place }, 5);
  return {
    work: '200 blocks in a file of 20,000 lines',
    target: 'under 1 s',
    result: `${times.resolveEdits.toFixed(0)} ms`,
    met: times.resolveEdits < 1000,
    detail: listTimes(times),
  };
}
