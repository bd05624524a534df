import { expect, test } from 'vitest';
import { parseWorkPacket } from '../../../src/documents/work-packet/parse.js';
import { renderWorkPacket } from '../../../src/documents/work-packet/render.js';
import { problems } from '../fixtures.js';
import { PACKET } from './packet.js';

const TEXT = renderWorkPacket(PACKET);

test('a packet shows the work as it was written', () => {
  expect(TEXT.slice(TEXT.indexOf('## Assignment'), TEXT.indexOf('## Rules'))).toMatchInlineSnapshot(`
    "## Assignment

    - Step: 2
    - Title: Check the rate
    - Files you own: \`src/price.js\`
    - Time budget: 600 seconds

    ## What went wrong last time

    An earlier attempt is already in the files, and it fell short. Repair it.

    \`\`\`text
    Status: complete
    Summary: so you said, but 1 test failed
    \`\`\`

    ## Objective

    Refuse rates above 100.

    ## Allowed scope

    This step only.

    ## Excluded scope

    - Edit \`README.md\`

    ## Known decisions and interfaces

    Rates are whole numbers.

    ## Deliverable

    Add this.

    \`\`\`js
    if (rate > 100) throw new RangeError();
    \`\`\`

    ## Required validation

    - \`node --test\` → 3 passed

    ## Stop and escalation conditions

    None

    "
  `);
});

test('a packet forbids state-changing git, and ends with how to answer', () => {
  expect(TEXT).toMatch(/no git command that changes anything[\s\S]*Status: complete \/ blocked \/ needs_decision/);
});

test('a time budget may be in minutes', () => {
  expect(parseWorkPacket(TEXT.replace('600 seconds', '10 minutes')).value).toEqual(PACKET);
});

test('all that a packet lacks is named in one pass', () => {
  const result = parseWorkPacket('# Work Packet\n## Assignment\n- Step: two\n## Objective\nx\n## Deliverable\ny');
  expect(problems(result)).toEqual(['2:4 error invalid-field', '2:4 error invalid-field', '7:1 error missing-section']);
});

test('refuses a value that it cannot write, by its field', () => {
  expect(() => renderWorkPacket({ ...PACKET, files: ['a\nb'] })).toThrow(
    expect.objectContaining({ code: 'UNRENDERABLE', message: expect.stringContaining('files.0') }),
  );
});
