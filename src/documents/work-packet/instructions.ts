export const INTRODUCTION =
  'You are the executor of one step of a plan. This packet is all that you need. Edit the files to produce the deliverable, run the validation if you can, and answer in the form given at the end.';

export const REPAIR_NOTE = 'An earlier attempt is already in the files, and it fell short. Repair it.';

export const RULES = [
  'Change only the files you own; if they are unspecified, only those that the deliverable needs. Do nothing that is under Excluded scope, and nothing that belongs to another step.',
  'Run no git command that changes anything: no add, commit, push, pull, stash, reset, checkout, switch, restore or clean. `git status` and `git diff` are fine.',
  "Never revert a change that you did not make. It may be the user's.",
  'Never weaken, skip or delete a test to make it pass. The validation is run again after you, whatever you report.',
  'Run no planrelay command, and leave `.ai-review/` alone.',
  'If a stop condition holds, or you would have to guess, stop and say so. Nobody can answer a question while you work.',
];

export const HOW_TO_ANSWER =
  'End your last message with this form, filled in, and write nothing after it. Keep one status: `complete` if the deliverable is done, `blocked` if you cannot do it, `needs_decision` if someone must choose first.';

export const ANSWER_FORM = `# Work Result

- Status: complete / blocked / needs_decision
- Summary: <what you did>
- Files changed: <paths in backticks, or none>
- Validation run and results: <each command that you ran, and what happened>
- Unresolved risks: <what may still be wrong, or none>
- Decision requested: <the question and its options, or none>`;
