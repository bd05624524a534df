import type { Check } from '../../documents/plan/schema.js';
import { cutText } from '../../text/cut-text.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { printableLine } from '../../text/printable.js';
import { STATE_DIRECTORY } from '../../workspace/state-files.js';
import type { Risk } from '../decide/request.js';
import type { CheckRecord } from '../events.js';
import { MAX_ATTEMPTS } from '../progress/halt.js';
import type { Obstacle, Work } from '../progress/stage-work.js';
import { quote, quoteProse } from './quote.js';

/** `step 2/5`, or `Final acceptance`. */
export function placeOf(step: number | null, stepCount: number): string {
  return step === null ? 'Final acceptance' : `step ${step}/${stepCount}`;
}

/** A step as plain text for a weak model, with all that binds it. */
export function describeWork(work: Work, stepCount: number): string {
  const files = work.files === null ? 'not specified' : work.files.map(printableLine).join(', ') || 'none';
  return [
    work.step === null ? 'FINAL ACCEPTANCE' : `STEP ${work.step}/${stepCount}: ${printableLine(work.title)}`,
    ...(work.workdir === '' ? [] : [`Folder: ${printableLine(work.workdir)}`]),
    `Files: ${files}`,
    ...describeApplied(work),
    `Change:\n${quoteProse(work.change)}`,
    ...section('Verify (planrelay runs the commands for you)', work.verify.map(describeCheck)),
    ...section('Do not', work.doNot),
    ...section('Stop and tell the person if', work.stopConditions),
    ...(work.goal ? [`Goal of the whole plan:\n${quote(work.goal)}`] : []),
    ...(work.context ? [`Context:\n${quote(work.context)}`] : []),
  ].join('\n');
}

export function describeApplied({ applied, executed = [] }: Work): string[] {
  const written = applied.length === 0 ? [] : [`has written the step's code for ${listPaths(applied)}`];
  return [...written, ...executed.map((command) => `has executed ${oneLine(command)}`)].map(
    (done) => `Already done: planrelay ${done}`,
  );
}

/** What stands in the way of a step, as plain text. */
export function describeObstacle(work: Work, obstacle: Obstacle, stepCount: number): string {
  const place = placeOf(work.step, stepCount);
  switch (obstacle.kind) {
    case 'failure': {
      const attempt = work.failures > 0 ? ` (attempt ${work.failures} of ${MAX_ATTEMPTS})` : '';
      return describeFailure(obstacle.check, `${place}${attempt}`);
    }
    case 'scope':
      return [
        `BLOCKED ${place} (no attempt was used)`,
        ...(obstacle.forbidden.length > 0
          ? [`  changed, but the plan forbids it: ${listPaths(obstacle.forbidden)}`]
          : []),
        ...(obstacle.outside.length > 0
          ? [`  changed, but not in this step's Files: ${listPaths(obstacle.outside)}`]
          : []),
        "  Such a change may be the person's own work.",
      ].join('\n');
    case 'unchanged':
      return `UNCHANGED ${place} (no attempt was used)\n  Its checks pass, but none of its files has changed.`;
    case 'manual-check': {
      const manual = work.verify.filter(({ command }) => command === null).map(({ expected }) => expected);
      return section(`MANUAL CHECK ${place} (no attempt was used)`, manual).join('\n');
    }
  }
}

export function describeFailure({ command, expected, reason, output }: CheckRecord, place: string): string {
  return [
    ...(output.trim() === '' ? [] : [`Output of the check:\n${quote(output.trimEnd())}`]),
    ...(output.includes(`${STATE_DIRECTORY}/`)
      ? [
          `The output names ${STATE_DIRECTORY}/, which holds planrelay's copy of the plan: the check should leave it out.`,
        ]
      : []),
    `FAIL ${place}: ${oneLine(command ?? '')}`,
    `  expected: ${oneLine(expected) || 'exit 0'}`,
    `  got: ${oneLine(reason)}`,
  ].join('\n');
}

/** Each command whole: what is approved must be what runs. */
export function describeRisks(risks: Risk[]): string {
  return risks.map(({ command, reason }) => `Risky (${reason}):\n${quote(command)}`).join('\n');
}

export function describeCommands(commands: string[]): string {
  return ['The architect asks for the output of:', ...commands.map((command) => quote(command))].join('\n');
}

/** Text of any size as a line of a report. */
export function oneLine(text: string): string {
  return cutText(printableLine(text.replaceAll('\n', ' ⏎ ')), 300);
}

function describeCheck({ command, expected }: Check): string {
  return command === null
    ? `by hand: ${expected}`
    : `${command}${command.includes('\n') ? '\n' : ' '}→ ${expected || 'exit 0'}`;
}

function section(heading: string, items: string[]): string[] {
  return items.length === 0 ? [] : [`${heading}:`, ...items.map((item) => `  - ${item.replaceAll('\n', '\n  | ')}`)];
}
