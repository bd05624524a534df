import { dropLead } from '../../markdown/block.js';
import { isNumberedItem, type PlanLine, readLine } from '../lines.js';
import { readPlainTitle } from '../step-title.js';
import { BORROWED, type Dialect, hasName, markOutermost, markSteps, phaseOf } from './dialect.js';

const isOwnSection = hasName(
  'plan of work',
  'concrete steps',
  'decision log',
  'surprises & discoveries',
  'idempotence and recovery',
);
const isProgress = hasName('progress');
const isConcreteSteps = hasName('concrete steps');
const TIMESTAMP = /^\(\d{4}-[^()]*\) /;
const FIRST_SENTENCE = /^.{10,100}?(?=[.:](?:\s|$))|^.{0,100}(?=\s|$)/;

/** Codex's ExecPlan. Its steps are its milestones, or else the numbered Concrete Steps, or else the list under Progress. */
export const execPlan: Dialect = {
  ...BORROWED,
  recognises: (lines) => lines.filter((line) => line.kind === 'heading' && isOwnSection(line)).length >= 2,
  isAlwaysPlan: true,
  sections: {
    goal: ['purpose / big picture', 'purpose and big picture', 'big picture'],
    context: ['context and orientation'],
    background: ['plan of work', 'concrete steps', 'interfaces and dependencies'],
    acceptance: ['validation and acceptance'],
  },
  mark(lines) {
    if (lines.some(phaseOf)) return markOutermost(lines, phaseOf);
    const numbered = under(lines, isConcreteSteps).filter((line) => line.depth === 1 && isNumberedItem(line));
    const items = new Set(
      numbered.length > 1
        ? numbered
        : under(lines, isProgress).filter(({ checkbox, depth }) => checkbox && depth === 1),
    );
    // An item is a whole instruction, so it is the step's change as well as its title.
    return lines.flatMap((line) => {
      if (!items.has(line)) return line;
      const instruction = readLine(dropLead(line, TIMESTAMP.exec(line.text)?.[0].length ?? 0));
      return [
        ...markSteps([line], () => readPlainTitle(FIRST_SENTENCE.exec(instruction.text)?.[0] ?? '')),
        instruction,
      ];
    });
  },
};

function under(lines: PlanLine[], isHeading: (line: PlanLine) => boolean): PlanLine[] {
  const start = lines.findIndex((line) => line.kind === 'heading' && isHeading(line));
  const end = lines.findIndex(
    (line, at) => at > start && line.kind === 'heading' && line.level <= (lines[start]?.level ?? 0),
  );
  return start < 0 ? [] : lines.slice(start + 1, end < 0 ? undefined : end);
}
