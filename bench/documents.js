import fs from 'node:fs';
import path from 'node:path';

/** Six steps make a plan of about 100 lines. */
const USUAL_STEPS = 6;

/** A plan that planrelay and markdownlint both accept. Its names depend on `seed`, so no two plans share their text. */
export function planText(seed, stepCount = USUAL_STEPS) {
  const steps = Array.from({ length: stepCount }, (_, index) => stepText(index + 1, `field${seed}x${index}`));
  return planAround(steps, `Validate each field of form ${seed} before it is saved.`, 'npm run build');
}

/** A plan whose every step lists `file` and runs `command`. */
export function planToRun(file, command, stepCount) {
  const step = (number) => `### Step ${number}: Write part ${number}

- Files: \`${file}\`
- Change: Write part ${number} of the text.
- Verify: \`${command}\` → exit 0
`;
  return planAround(
    Array.from({ length: stepCount }, (_, index) => step(index + 1)),
    'Write the text.',
    'true',
  );
}

/** A plan whose every step replaces the line `before` in `file` with `after`, and runs `command`. */
export function planToApply(steps) {
  const step = ({ file, before, after, command }, index) => `### Step ${index + 1}: Change ${file}

- Files: \`${file}\`
- Change:

\`\`\`js
${file}
<<<<<<< SEARCH
${before}
=======
${after}
>>>>>>> REPLACE
\`\`\`

- Verify: \`${command}\` → exit 0
`;
  return planAround(steps.map(step), 'Change the values.', 'true');
}

/** An OpenSpec specification of exactly `bytes` bytes. */
export function specText(seed, bytes) {
  const head = `# Form ${seed}\n\n## Purpose\n\nValidate each field of form ${seed} before it is saved, and say what is wrong.`;
  let body = '\n\n## Requirements\n';
  for (let index = 0; ; index += 1) {
    const next = requirementText(`field${seed}x${index}`);
    const room = bytes - head.length - body.length;
    if (next.length > room) return head + ' More words.'.repeat(room).slice(0, room) + body;
    body += next;
  }
}

export function save(folder, name, text) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  return file;
}

function planAround(steps, goal, finalCommand) {
  return `# Implementation Plan

## Goal

${goal}

## Context

A TypeScript project with vitest. The forms live in \`src/forms\`.

## Do not

- Add a dependency
- Edit \`package.json\`

## Steps

${steps.join('\n')}
## Final acceptance

- \`${finalCommand}\` → exit 0

## Stop conditions

- A listed file is missing
`;
}

function stepText(number, name) {
  return `### Step ${number}: Validate ${name}

- Files: \`src/forms/${name}.ts\`, \`test/${name}.test.ts\`
- Change: Add this function, and test it with an empty and a filled value.

  \`\`\`ts
  export function ${name}(value: string): string[] {
    return value.trim() === '' ? ['${name} is required'] : [];
  }
  \`\`\`

- Verify: \`npx vitest run test/${name}.test.ts\` → 2 passed
`;
}

function requirementText(name) {
  return `
### Requirement: Validate ${name}

The form SHALL refuse an empty \`${name}\`, and name the field in its message.

#### Scenario: An empty ${name}

- **WHEN** the form is saved and \`${name}\` holds only white space
- **THEN** nothing is stored
- **AND** the message is \`${name} is required\`
`;
}
