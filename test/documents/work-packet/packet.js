export const PACKET = {
  step: 2,
  title: 'Check the rate',
  objective: 'Refuse rates above 100.',
  allowedScope: 'This step only.',
  excludedScope: ['Edit `README.md`'],
  files: ['src/price.js'],
  knownDecisions: 'Rates are whole numbers.',
  deliverable: 'Add this.\n\n```js\nif (rate > 100) throw new RangeError();\n```',
  validation: [{ command: 'node --test', expected: '3 passed' }],
  stopConditions: [],
  timeBudgetSeconds: 600,
  failure: 'Status: complete\nSummary: so you said, but 1 test failed',
};
