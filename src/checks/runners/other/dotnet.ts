import { eachMatch, wordFirst } from '../counts.js';
import type { Runner } from '../runner.js';

/** VSTest's usual and detailed forms, the terminal logger's, and that of Microsoft.Testing.Platform. */
const FORMS = [
  /^ *(?:Passed|Failed|Skipped)! +- Failed:.*/gm,
  /^Total tests: \d+(?:[.,] passed:.*|(?:\n +(?:Passed|Failed|Skipped): \d+)+)/gim,
  /^Test summary: total:.*/gm,
  /^ *total: \d+\n +failed: \d+\n +succeeded: \d+\n +skipped: \d+/gm,
];

export const dotnet: Runner = {
  name: 'dotnet',
  commands: ['dotnet test', 'dotnet vstest'],
  filters: ['--filter'],
  dryRuns: ['--list-tests', '-t'],
  read: (output) => FORMS.flatMap((form) => eachMatch(form, wordFirst)(output)),
  nothingRan: /^No test (?:is available|matches the given)/m,
  results: [/^(?:Passed|(?<failed>Failed)) (?:\S+\.)?(?<title>\w+) \[.*/gm],
  reportsParts: true,
};
