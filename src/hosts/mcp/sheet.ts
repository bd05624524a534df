import { readTemplate } from '../../text/templates.js';

/** What a host tells its model of the server. */
export const OVERVIEW = `planrelay carries out an Implementation Plan in a git repository, runs its checks, and builds a review from the evidence.
To plan a change, call \`read\` with the person's \`goal\`, which returns the plan's format and the project. Then call \`load\` with your plan, \`apply\`, and \`load\` with your verdict on the review.
To carry out a plan that is already loaded, call \`status\`.
The result of each call on a run names the one next action. When it says STOP, end your turn and tell the person.`;

/** The sheet is written for a chat whose messages a person carries. This is what differs. */
export const WITH_TOOLS = `## With planrelay's tools

Nobody pastes for you. Get files and searches with \`read\`, have commands run with \`run\`, and put your questions to the person in the chat. Give each plan and each verdict, whole, to \`load\` as \`message\`. After a plan, call \`apply\`: it writes the code, runs the checks and returns the review.
`;

export function sheetFor(goal: string | undefined): string {
  const start = goal?.trim()
    ? `Begin by calling \`read\` with this as the \`goal\`:\n\n${goal}`
    : 'Ask the person what they want, then call `read` with that as the `goal`.';
  return `${readTemplate('architect.md').trim()}\n\n${WITH_TOOLS}\n${start}\n`;
}
