const FIELDS = {
  Files: '- Files: `lib/id.js`',
  Change: '- Change: Export `parseId`.',
  Verify: '- Verify: `npm test` → 2 passed',
};

/** A step that no rule minds, but for the fields in `own`, which are whole lines such as `- Change: …`. */
function stepText(heading, own = '') {
  const fields = Object.entries(FIELDS).map(([name, line]) => (own.startsWith(`- ${name}:`) ? own : line));
  return `${heading}\n\n${fields.join('\n')}\n`;
}

/** A plan that no rule minds. `field` takes the place of that field in its first step. */
export function planText({ field, doNot = '- Add a dependency', headings = numbered(3) } = {}) {
  return [
    '# Implementation Plan',
    '## Goal\n\nParse ids.',
    '## Context\n\nA small project.',
    `## Do not\n\n${doNot}`,
    '## Steps',
    headings.map((heading, index) => stepText(heading, index === 0 ? field : '')).join('\n'),
    '## Final acceptance\n\n- `npm run build` → exit 0',
    '## Stop conditions\n\n- A listed file is missing\n',
  ].join('\n\n');
}

export function numbered(count) {
  return Array.from({ length: count }, (_, index) => `### Step ${index + 1}: Do part ${index + 1}`);
}
