import { eachMatch, wordFirst } from '../counts.js';
import type { Runner } from '../runner.js';

/** ScalaTest's own line, and the one that sbt prints for other frameworks. */
const readScalaTest = eachMatch(/^(?:\[info\] )?Tests: succeeded \d+, failed \d+.*/gm, wordFirst);
const readOthers = eachMatch(/^\[(?:info|error)\] (?:Passed|Failed|Error): Total \d+, Failed \d+.*/gm, wordFirst);

export const sbt: Runner = {
  name: 'sbt',
  commands: ['sbt'],
  tasks: /^(?:\S+\/)?test(?:Only .*)?$/,
  read: (output) => {
    const totals = readOthers(output);
    return totals.length > 0 ? totals : readScalaTest(output);
  },
  reportsParts: true,
};
