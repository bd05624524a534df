import { printableLine } from '../../text/printable.js';

const MAX_QUOTED_LENGTH = 60;
const CHECK_FORM = '`npm test` → exit 0';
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

const finding = (ruleId: string, severity: Severity, message: string, hint: string) => ({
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
  finding('manual-check', 'warning', `${quote(text)} ${cause}, so it is a manual check and will not be run.`, hint);
const UNCLEAR = manualCheck(
  'may be advice or output rather than a check',
  `To have it run, give it a line of its own, as in "- Verify: ${CHECK_FORM}".`,
);
const unreadCheck = () =>
  finding(
    'unread-check',
    'warning',
    'This is marked as a check, but is not read as one of any step, so the plan cannot be verified.',
    'Inside a step, write "Run: `npm test`" with "Expected: …" below it. Keep commits in a block of their own.',
  );

/** Everything that the plan reader can say about a text. */
export const findings = {
  missingSection: (part: PartName, severity: Severity) =>
    finding('missing-section', severity, `The plan has no ${PARTS[part].name}.`, `Add ${PARTS[part].form}.`),
  requiredSection: (heading: string) =>
    finding(
      'missing-section',
      'error',
      `The plan has no ${quote(heading)}, which this project requires.`,
      `Add ${quote(`## ${heading}`)}, then its text.`,
    ),
  missingField: (step: number, part: PartName) =>
    finding(`missing-${part}`, 'error', `Step ${step} has no ${PARTS[part].name}.`, `Add ${PARTS[part].form}.`),
  repeatedField: (step: number, part: PartName) =>
    finding(
      'repeated-field',
      'error',
      `Step ${step} has a second ${PARTS[part].name}, so a step's heading may be missing.`,
      'Start each step with "### Step 2: Title", and put example text in a code block.',
    ),
  repeatedSection: (heading: string) =>
    finding(
      'repeated-section',
      'warning',
      `This second ${quote(heading)} is kept as a section of its own.`,
      'Merge the two.',
    ),
  strayField: () =>
    finding(
      'stray-field',
      'error',
      'This check is outside every step, so it would never run.',
      'Put it under a heading such as "### Step 2: Title", or under Final acceptance.',
    ),
  unspecifiedFiles: (step: number) =>
    finding(
      'unspecified-files',
      'warning',
      `Step ${step} names no files, so what it changes is not checked.`,
      `Write ${PARTS.files.form}.`,
    ),
  noChecks: (where: string) =>
    finding('no-checks', 'warning', `${where} has no check, so nothing verifies it.`, `Add one such as ${CHECK_FORM}.`),
  noCommands: () =>
    finding(
      'no-checks',
      'warning',
      'The plan has no command to run, so none of its work can be verified.',
      `Add a check such as ${CHECK_FORM}.`,
    ),
  unreadCheck,
  /** Why what was marked as a check is not run as it stands. */
  doubts: {
    prose: manualCheck(
      'is no command',
      `Put a command in backticks, as in ${CHECK_FORM}, or start the line with "Manual:".`,
    ),
    unclear: UNCLEAR,
    remark: UNCLEAR,
    server: manualCheck(
      'starts a server or a watch mode',
      'Use a command that ends by itself, such as `npm run build`.',
    ),
    work: (text: string) =>
      finding(
        'not-a-check',
        'warning',
        `${quote(text)} does work or commits, and that is never run as a check.`,
        'Keep such commands apart from the checks.',
      ),
    wrapped: (text: string) =>
      finding(
        'unread-check',
        'warning',
        `${quote(text)} breaks after a slash, and may or may not have a space there.`,
        'Put the command on one line, or in a code block.',
      ),
    unclosed: () =>
      finding('unclosed-code', 'error', 'A backtick in this check is never closed.', `Close it, as in ${CHECK_FORM}.`),
    unread: unreadCheck,
  },
  arrowInCommand: (command: string, result: string) =>
    finding(
      'arrow-in-command',
      'error',
      'The arrow is inside the backticks, so the expected result would be run as part of the command.',
      `Close the backticks before the arrow: ${quote(`\`${command}\` → ${result}`)}. If the command needs the arrow, quote it.`,
    ),
  placeholder: (text: string) =>
    finding('placeholder', 'error', `${quote(text)} is an unfilled placeholder.`, 'Replace it with the real text.'),
  outsidePath: (path: string, severity: Severity) =>
    finding(
      'path-outside-repository',
      severity,
      `${quote(path)} is not a path inside the repository.`,
      "Write it from the repository's root, as in `src/a.ts`.",
    ),
  cutOff: (sign: string) => finding('cut-off', 'error', `The plan looks cut off: ${sign}.`, COPY_AGAIN),
  secondPlan: () =>
    finding('multiple-plans', 'error', 'A second, different plan starts here.', 'Keep only the plan that you mean.'),
  lostMarkup: () =>
    finding(
      'lost-markup',
      'warning',
      'The plan arrived without its markup, so names such as __init__ may have lost characters.',
      "Check its paths and commands, or copy it again with the chat's Copy button.",
    ),
  ignoredText: () =>
    finding(
      'ignored-text',
      'warning',
      'The text from here on was taken for chat, and is no part of the plan.',
      'If it belongs to the plan, make it a list item or give it a heading.',
    ),
};
