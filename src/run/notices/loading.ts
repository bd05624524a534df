import type { Verdict } from '../../documents/review-reply/schema.js';
import type { ProtocolDocument } from '../../documents/schema.js';
import { cutText } from '../../text/cut-text.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { printableLine } from '../../text/printable.js';
import { FILES, STATE_DIRECTORY } from '../../workspace/state-files.js';
import { nameOf } from '../progress/phase.js';
import type { StepName } from '../stored-values.js';
import { titled } from './standing.js';
import { countOf, type Paths } from './wordings.js';

const GOAL_CHARACTERS = 120;

type Document = { document: ProtocolDocument['kind'] };
type Refused = { verdict: Verdict };
/** `latest` is the id of the run's latest review. `canSend`: that review is this round's. */
type OtherReview = Refused & { answered: string; latest: string | undefined; canSend: boolean };

/** What became of a message from the architect. */
export const LOADING = {
  'round-loaded': ({ round, steps }: { round: number; steps: number }) =>
    `Loaded round ${round}: ${countOf(steps, 'step')}.`,
  'step-carried': ({ step, from }: { step: number; from: StepName }) =>
    `${titled(from)} never began, so it goes on as step ${step}.`,
  'paths-protected': ({ paths }: Paths) => `Protected by "Do not": ${listPaths(paths)}`,
  'correction-loaded': ({ step }: { step: number }) =>
    `Loaded the correction. It replaces the plan from step ${step} on.`,
  'plan-has-code': ({ steps }: { steps: number }) =>
    `The plan holds all the code of ${steps} of its steps. \`apply\` writes it for you.`,
  'shell-set': ({ shell }: { shell: string }) => printableLine(`Checks run through: ${shell}`),
  'variables-set': ({ variables }: { variables: string[] }) =>
    printableLine(`Checks get these variables: ${variables.join(' ')}`),
  'runner-set': ({ name, summary }: { name: string; summary: string }) =>
    printableLine(`The test runner ${name} is read by: ${summary}`),

  'run-open': ({ goal }: { goal: string }) =>
    `A run is still open: "${cutText(printableLine(goal), GOAL_CHARACTERS)}". A plan for this request loads only after it. \`status\` says how to finish it, and the person can end it with \`abort\`, which leaves the files as they are.`,
  'own-message': () => "That is planrelay's own message, not the architect's answer. Nothing changed.",
  'already-loaded': () => 'That message is already loaded. Nothing changed.',
  'not-a-document': () => 'That text is not a plan, a verdict or a list of questions.',
  'not-a-plan': ({ document }: Document) => `That is a ${document}, not a plan.`,
  'not-from-architect': ({ document }: Document) => `That is a ${document}, not a message from the architect.`,
  'nothing-to-apply': () => 'That message holds no plan that can be applied.',
  'message-refused': ({ problem }: { problem: string }) => problem,

  'verdict-without-run': ({ verdict }: Refused) => `${verdict} is refused: no run is open.`,
  'verdict-without-review': ({ verdict }: Refused) => `${verdict} is refused: this round has had no review.`,
  'other-review': ({ verdict, answered, latest, canSend }: OtherReview) => {
    const ours = latest ? `this run's latest is ${latest}` : 'this run has had none';
    const advice = canSend ? ` If the architect has not seen it, send ${STATE_DIRECTORY}/${FILES.review}.` : '';
    return `${verdict} is refused: it answers the review ${answered}, but ${ours}.${advice}`;
  },
  'accepted-over-failure': ({ steps }: { steps: (number | null)[] }) =>
    `ACCEPT is refused: ${steps.map((step) => nameOf({ step })).join(' and ')} failed.`,
  accepted: ({ archive }: { archive: string }) => `ACCEPT. The run is archived in ${archive}.`,
  'accepted-unverified': () => 'The checks alone did not verify it: see the review.',

  'command-ran': ({ command, ending, changed }: { command: string; ending: string; changed: string[] }) =>
    printableLine(`Ran: ${command} (${ending}${changed.length > 0 ? `, and changed ${listPaths(changed)}` : ''})`),
  'file-attached': ({ path }: { path: string }) => `Attached: ${printableLine(path)}`,
  'file-not-sent': ({ path, reason }: { path: string; reason: string }) =>
    `Not sent: ${printableLine(path)} (${reason})`,
};
