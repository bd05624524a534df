import type { StatusReport } from '../../../engine/commands/read-status.js';
import { oneLine } from '../../../run/wording/describe-work.js';
import { cutText } from '../../../text/cut-text.js';
import { printableLine } from '../../../text/printable.js';

/** The current step must still fit below the list. */
const MOST_STEPS = 12;
const TITLE_CHARACTERS = 80;
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** The goal, the steps and when the run last moved. Only the report of `status` has them. */
export function describeOverview(report: StatusReport, now: Date): string {
  const { goal, firstGoal, round, lastMovedAt } = report;
  if (goal === undefined) return '';
  return [
    `Goal: ${oneLine(firstGoal ?? goal)}`,
    ...(firstGoal === undefined ? [] : [`Goal of round ${round}: ${oneLine(goal)}`]),
    ...describeSteps(report),
    ...(lastMovedAt ? [`Last moved: ${describeAge(now.getTime() - Date.parse(lastMovedAt))}`] : []),
  ].join('\n');
}

/** Of a long plan, the steps around the current one. */
function describeSteps({ steps, work }: StatusReport): string[] {
  const lines = steps.map(({ title, status, note }, index) => {
    const isCurrent = work?.step === index + 1;
    const standing = isCurrent && status === 'NOT RUN' ? 'current' : status.toLowerCase();
    const name = cutText(printableLine(title), TITLE_CHARACTERS);
    return `${isCurrent ? '>' : ' '} ${index + 1}. [${standing}] ${name}${note && ` (${note})`}`;
  });
  const open = work?.step ?? steps.findIndex(({ status }) => status !== 'DONE') + 1;
  const start = Math.max(0, Math.min((open || steps.length) - MOST_STEPS / 2, steps.length - MOST_STEPS));
  const later = steps.length - start - MOST_STEPS;
  return [
    ...(start > 0 ? [`  … ${start} earlier`] : []),
    ...lines.slice(start, start + MOST_STEPS),
    ...(later > 0 ? [`  … ${later} more`] : []),
  ];
}

function describeAge(milliseconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => milliseconds >= each) ?? [];
  if (!unit) return 'just now';
  const count = Math.floor(milliseconds / length);
  return `${count} ${unit}${count === 1 ? '' : 's'} ago`;
}
