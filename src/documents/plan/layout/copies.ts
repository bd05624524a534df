import { type PlanLine, rankOf } from '../lines.js';

/** Cuts the text wherever a plan starts over: at its title, or at a Goal that its first step follows again. */
export function splitCopies(lines: PlanLine[]): PlanLine[][] {
  const [top] = lines;
  const title = top && rankOf(top) < 20 && (top.section ?? 'title') === 'title' && !top.step ? top : undefined;
  const opensSteps = ({ section, step, style }: PlanLine) =>
    section === 'steps' || (step?.separated && style !== 'none');
  const [goalAt, openerAt] = [lines.findIndex(({ section }) => section === 'goal'), lines.findIndex(opensSteps)];
  const [goal, opener] = [lines[goalAt], lines[openerAt]];
  const lastOpener = lines.findLastIndex((line) => isLike(line, opener) && line.step?.label === opener?.step?.label);
  const lastGoal = lines.findLastIndex(({ section }) => section === 'goal');
  const starts = [0];
  let seen: 'nothing' | 'goal' | 'steps' = 'nothing';
  for (const [at, line] of lines.entries()) {
    const isOwnTitle = line.section === 'title' && line.style !== 'item' && rankOf(line) <= rankOf(title ?? line);
    const isTitle = isOwnTitle || (isLike(line, title) && line.title === title?.title);
    const hasStepsAgain = seen === 'steps' && at < lastOpener;
    const restarts = isTitle
      ? hasStepsAgain || (seen !== 'nothing' && at < lastGoal)
      : hasStepsAgain && goalAt < openerAt && isLike(line, goal);
    if (restarts) {
      starts.push(at);
      seen = 'nothing';
    }
    if (opensSteps(line)) seen = 'steps';
    else if (line.section === 'goal' && seen === 'nothing') seen = 'goal';
  }
  return starts.map((start, at) => lines.slice(start, starts[at + 1]));
}

function isLike(line: PlanLine, other: PlanLine | undefined): boolean {
  return other !== undefined && line.section === other.section && rankOf(line) === rankOf(other);
}
