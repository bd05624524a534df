export const TWO_STEPS = [
  [['a.txt'], 'grep -q one a.txt'],
  [['b.txt'], 'grep -q two b.txt'],
];

/** A check is a command, `[command, expected]`, or `[null, what to look at]`. */
function checkText(check) {
  const [command, expected = 'exit 0'] = [check].flat();
  return command === null ? `Manual: ${expected}` : `\`${command}\` → ${expected}`;
}

/** Each step is `[files, ...checks]`, where `null` files are unspecified. */
export function planText(steps = TWO_STEPS, options = {}) {
  const {
    goal = 'Count to two.',
    doNot = 'Add a dependency',
    change = 'Write the text.',
    final = ['test -d .'],
  } = options;
  const body = steps.map(([files, ...checks], index) =>
    [
      `### Step ${index + 1}: Part ${index + 1}\n`,
      `- Files: ${files === null ? 'unspecified' : files.map((file) => `\`${file}\``).join(', ') || 'none'}`,
      `- Change: ${change}`,
      ...checks.map((check) => `- Verify: ${checkText(check)}`),
    ].join('\n'),
  );
  return [
    `# Implementation Plan\n\n## Goal\n\n${goal}\n\n## Context\n\nA small project.\n\n## Do not\n\n- ${doNot}\n\n## Steps`,
    ...body,
    `## Final acceptance\n\n${final.map((check) => `- ${checkText(check)}`).join('\n')}`,
    '## Stop conditions\n\n- A listed file is missing\n',
  ].join('\n\n');
}

export const ACCEPT = 'No findings.\n\nVerdict: ACCEPT\n';

export function revise(plan) {
  return `1. **HIGH** b.txt:1\n   - Evidence: it stops at two.\n   - Fix: add three.\n\nVerdict: REVISE\n\n${plan}`;
}
