import { printableLine } from '../../text/printable.js';

const MAX_QUOTED_LENGTH = 60;
const MAX_LISTED_STEPS = 8;
const CHECK_FORM = '`npm test` → exit 0';
const ONE_SERIES = 'Write the steps as one series of headings, such as "### Step 1: Title", under "## Steps".';
const COPY_AGAIN = 'Copy the whole message again, or ask for the rest of it.';

const PARTS = {
  goal: { name: 'Goal', form: '"## Goal", then what to build or fix' },
  context: { name: 'Context', form: '"## Context", then what the executor needs to know' },
  doNot: { name: 'Do not', form: '"## Do not", then one item for each forbidden thing, or "none"' },
  steps: { name: 'Steps', form: '"## Steps", then "### Step 1: Title" with its Files, Change and Verify' },
  finalAcceptance: { name: 'Final acceptance', form: `"## Final acceptance", then "- ${CHECK_FORM}"` },
  stopConditions: { name: 'Stop conditions', form: '"## Stop conditions", then one item for each reason to halt' },
  files: { name: 'Files', form: '"- Files: `src/a.ts`, `test/a.test.ts`", or "- Files: none"' },
  change: { name: 'Change', form: '"- Change: what to do"' },
  verify: { name: 'Verify', form: `"- Verify: ${CHECK_FORM}"` },
};

export type PartName = keyof typeof PARTS;
type Severity = 'error' | 'warning';

const problem = (ruleId: string, severity: Severity, message: string, hint: string) => ({
  ruleId,
  severity,
  message,
  hint,
});

function quote(text: string): string {
  const line = printableLine(text.slice(0, MAX_QUOTED_LENGTH));
  return `"${line}${text.length > MAX_QUOTED_LENGTH ? '…' : ''}"`;
}

const manualCheck = (cause: string, hint: string) => (text: string) =>
  problem('manual-check', 'warning', `${quote(text)} ${cause}, so it is a manual check and will not be run.`, hint);

/** "Step 2 has", "Steps 1, 3 have" or "All steps have". */
function stepsHave(numbers: number[], count: number): string {
  if (numbers.length === 1) return `Step ${numbers[0]} has`;
  if (numbers.length === count) return 'The steps have';
  const more = numbers.length > MAX_LISTED_STEPS ? ` and ${numbers.length - MAX_LISTED_STEPS} more` : '';
  return `Steps ${numbers.slice(0, MAX_LISTED_STEPS).join(', ')}${more} have`;
}

/** Everything that the plan reader can say about a text. */
export const problems = {
  missingSection: (part: PartName, severity: Severity) =>
    problem('missing-section', severity, `The plan has no ${PARTS[part].name}.`, `Add ${PARTS[part].form}.`),
  requiredSection: (heading: string) =>
    problem(
      'missing-section',
      'error',
      `The plan has no ${quote(heading)}, which this project requires.`,
      `Add ${quote(`## ${heading}`)}, then its text.`,
    ),
  missingField: (step: number, part: PartName) =>
    problem(`missing-${part}`, 'error', `Step ${step} has no ${PARTS[part].name}.`, `Add ${PARTS[part].form}.`),
  repeatedField: (step: number, part: PartName) =>
    problem(
      'repeated-field',
      'error',
      `Step ${step} has a second ${PARTS[part].name}, so a step's heading may be missing.`,
      'Start each step with "### Step 2: Title", and put example text in a code block.',
    ),
  repeatedSection: (heading: string) =>
    problem(
      'repeated-section',
      'warning',
      `This second ${quote(heading)} is kept as a section of its own.`,
      'Merge the two.',
    ),
  strayField: () =>
    problem(
      'stray-field',
      'error',
      'This check is outside every step, so it would never run.',
      'Put it under a heading such as "### Step 2: Title", or under Final acceptance.',
    ),
  noSteps: () => problem('unclear-steps', 'error', 'No plan with a series of steps was found.', ONE_SERIES),
  rivalSteps: (title: string, first: string, line: number) =>
    problem(
      'unclear-steps',
      'error',
      `It is unclear what the steps are: ${quote(title)} is not part of the series that starts with ${quote(first)} on line ${line}.`,
      ONE_SERIES,
    ),
  unspecifiedFiles: (numbers: number[], count: number) =>
    problem(
      'unspecified-files',
      'warning',
      `${stepsHave(numbers, count)} no complete list of files, so any file may change there.`,
      `Write ${PARTS.files.form}.`,
    ),
  noChecks: (numbers: number[], count: number) =>
    problem('no-checks', 'warning', `${stepsHave(numbers, count)} no check.`, `Add one such as ${CHECK_FORM}.`),
  noFinalChecks: () =>
    problem(
      'no-checks',
      'warning',
      'The plan has no final check to run after its last step.',
      `Add one such as ${CHECK_FORM}.`,
    ),
  noCommands: () =>
    problem(
      'no-checks',
      'warning',
      'The plan has no command to run, so none of its work can be verified.',
      `Add a check such as ${CHECK_FORM}.`,
    ),
  unreadCheck: () =>
    problem(
      'unread-check',
      'warning',
      'This is marked as a check, but is not read as one of any step, so the plan cannot be verified.',
      'Inside a step, write "Run: `npm test`" with "Expected: …" below it.',
    ),
  unmarkedCommand: (command: string) =>
    problem(
      'not-a-check',
      'warning',
      `${quote(command)} is not marked as a check, and will not be run.`,
      `To have it run, add "Verify: ${CHECK_FORM}" to a step.`,
    ),
  /** Why what was marked as a check is not run as it stands. */
  obstacles: {
    'no-command': manualCheck(
      'is not a command with a result',
      `Write ${CHECK_FORM}, or start the line with "Manual:".`,
    ),
    condition: manualCheck('depends on a condition', `To have it always run, write ${CHECK_FORM}.`),
    placeholder: manualCheck('has a placeholder', 'Replace the placeholder with the real text.'),
    server: manualCheck(
      'starts a server or a watch mode',
      'Use a command that ends by itself, such as `npm run build`.',
    ),
    work: (text: string) =>
      problem(
        'not-a-check',
        'warning',
        `${quote(text)} makes changes, so it is left to the executor and is not run as a check.`,
        'Keep such commands apart from the checks.',
      ),
    wrapped: (text: string) =>
      problem(
        'unread-check',
        'warning',
        `${quote(text)} breaks after a slash, and may or may not have a space there.`,
        'Put the command on one line, or in a code block.',
      ),
    unclosed: () =>
      problem('unclosed-code', 'error', 'A backtick in this check is never closed.', `Close it, as in ${CHECK_FORM}.`),
  },
  arrowInCommand: (command: string, result: string) =>
    problem(
      'arrow-in-command',
      'error',
      'The arrow is inside the backticks, so the expected result would be run as part of the command.',
      `Close the backticks before the arrow: ${quote(`\`${command}\` → ${result}`)}. If the command needs the arrow, quote it.`,
    ),
  placeholder: (text: string) =>
    problem('placeholder', 'error', `${quote(text)} is an unfilled placeholder.`, 'Replace it with the real text.'),
  outsidePath: (path: string, severity: Severity) =>
    problem(
      'path-outside-repository',
      severity,
      `${quote(path)} is not a path inside the repository.`,
      "Write it from the repository's root, as in `src/a.ts`.",
    ),
  cutOff: (sign: string) => problem('cut-off', 'error', `The plan looks cut off: ${sign}.`, COPY_AGAIN),
  secondPlan: () =>
    problem('multiple-plans', 'error', 'A second, different plan starts here.', 'Keep only the plan that you mean.'),
  lostMarkup: () =>
    problem(
      'lost-markup',
      'warning',
      'The plan arrived without its markup, so names such as __init__ may have lost characters.',
      "Check its paths and commands, or copy it again with the chat's Copy button.",
    ),
  ignoredText: () =>
    problem(
      'ignored-text',
      'warning',
      'The text from here on was taken for chat, and is no part of the plan.',
      'If it belongs to the plan, make it a list item or give it a heading.',
    ),
};
