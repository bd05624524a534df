import { isNumberedItem, numberOf, type PlanLine, rankOf } from '../lines.js';
import { readPlainTitle, type StepTitle } from '../step-title.js';
import { isField, looksLikeCode } from './fields.js';

/** The lines that open steps. A step with no `title` opens with its first field. */
export type StepHeads = Map<PlanLine, StepTitle | undefined>;

const PLAIN_NUMBER = /^\d+$/;
const STARTS_WITH_DIGIT = /^\d/;
/** Behind every bold or bare line that says "Step". */
const DOUBT = 25;

/** The steps are one series of like lines: those that a dialect names, "Step 1" and its like, or the parts of Steps. */
export function findSteps(lines: PlanLine[]): StepHeads {
  const settled = lines.filter(({ opens }) => opens === 'step');
  if (settled.length > 0) return new Map(settled.map((line) => [line, line.step]));
  const below = new Map<PlanLine, PlanLine | undefined>();
  for (const [at, line] of lines.entries()) if (line.style !== 'none') below.set(line, lines[at + 1]);
  // Inside "## Phase 1", a list of steps is only that phase's.
  const titled = lines.filter(({ level, step }) => level > 1 && step?.word === 'phase' && step.separated);
  const phases = titled.filter(({ level }) => level === titled[0]?.level);
  const isInPhase = (line: PlanLine) =>
    phases[0] !== undefined && numberOf(line) > numberOf(phases[0]) && rankOf(line) > rankOf(phases[0]);
  const [section] = lines
    .filter((line) => line.section === 'steps' && line.style !== 'label' && !isInPhase(line))
    .sort(byRank);
  const listed: StepHeads = section ? findListed(lines, section) : new Map();
  const finest = findWorded(lines, section, below);
  const takesPhases = [...finest.keys()].every(isInPhase) && leavesPhasesOut(finest, phases, lines);
  const worded: StepHeads = takesPhases ? new Map(phases.map((line) => [line, line.step])) : finest;
  const [[firstListed], [firstWorded]] = [listed.keys(), worded.keys()];
  if (!firstListed || !firstWorded) return firstWorded ? worded : listed;
  const holdsTheWorded = lines.indexOf(firstListed) < lines.indexOf(firstWorded) && isField(below.get(firstListed));
  return holdsTheWorded ? listed : worded;
}

/** Where only some phases are broken down further, the phases are the steps. Tasks in most of them are a rival series. */
function leavesPhasesOut(steps: StepHeads, phases: PlanLine[], lines: PlanLine[]): boolean {
  const holders = new Set<PlanLine | undefined>();
  let holder: PlanLine | undefined;
  for (const line of lines) {
    if (line.kind === 'heading' && line.level <= (phases[0]?.level ?? 0)) holder = line;
    if (steps.has(line)) holders.add(holder);
  }
  const [first] = steps.values();
  const enough = first?.word === 'task' ? phases.length / 2 : phases.length;
  return holders.size > 0 && holders.size < enough && [...holders].every((line) => line && phases.includes(line));
}

/** "3. Verification" above a list of files is a step, and no section. */
export function isStepInDisguise({ section, style, title }: PlanLine, next: PlanLine | undefined): boolean {
  const isNumbered =
    style === 'item' || STARTS_WITH_DIGIT.test(title) || (style === 'bare' && section === 'acceptance');
  return section !== 'steps' && isNumbered && (next?.label === 'files' || next?.label === 'change');
}

/** Steps that are called `Step 1`, `Task 1` and so on. Finer steps inside them, and lists of them, do not count. */
function findWorded(lines: PlanLine[], section: PlanLine | undefined, below: Map<PlanLine, PlanLine | undefined>) {
  const listsFiles = (line: PlanLine) => below.get(line)?.label === 'files';
  // Beside "Phase 1: Search", "Phase 1 rules" is only about that step.
  const keyOf = (line: PlanLine) => `${rankOf(line)} ${line.step?.word} ${line.step?.number}`;
  const taken = new Set(lines.filter(({ step }) => step?.separated).map(keyOf));
  const standsOut = (line: PlanLine) => (rankOf(line) < DOUBT - 5 && !taken.has(keyOf(line))) || listsFiles(line);
  const isTitled = (line: PlanLine) => line.step && line.style !== 'none' && (line.step.separated || standsOut(line));
  const from = section ? lines.indexOf(section) : 0;
  const [before, inSection] = [lines.slice(0, from).filter(isTitled), lines.slice(from).filter(isTitled)];
  const outranks = ({ step, style }: PlanLine) =>
    style === 'heading' && (step?.word === 'task' || section?.style === 'bold');
  const startsOutside = before.some(outranks);
  const candidates = inSection.length > 0 && !startsOutside ? inSection : [...before, ...inSection];
  const [model] = candidates.toSorted((a, b) => preference(a, section) - preference(b, section));
  const steps: StepHeads = new Map();
  if (!model) return steps;
  const start = candidates.find((line) => isSibling(line, model, section)) ?? model;
  let isClosed = false;
  let last = model;
  for (const line of lines.slice(lines.indexOf(start))) {
    isClosed ||= line.section === 'finalAcceptance' || line.section === 'stopConditions';
    const isLevelWith = line.kind === 'heading' && line.level === model.level && !line.section && !isField(line);
    const isAkin = isTitled(line)
      ? line.step?.word === model.step?.word
      : !isClosed && isLevelWith && below.get(line)?.kind !== 'heading';
    if (!(isTitled(line) && isSibling(line, model, section, last)) && !(isAkin && listsFiles(line))) continue;
    steps.set(line, line.step ?? readPlainTitle(line.title));
    if (line.step) last = line;
  }
  return steps;
}

/** Lower is better. In text without markup, a line that starts with `#` is a comment in code. */
function preference(line: PlanLine, section: PlanLine | undefined): number {
  const isDoubtful = line.step?.word === 'phase' || (line.level === 1 && section?.level !== 1);
  return (section?.style === 'bare' ? 0 : rankOf(line)) + (isDoubtful ? DOUBT : 0);
}

/** A deeper heading is a step only if it goes on counting from the `last` one. */
function isSibling({ step, style, level }: PlanLine, model: PlanLine, section: PlanLine | undefined, last = model) {
  if (!step || step.word !== model.step?.word || style !== model.style) return false;
  if (level === model.level) return true;
  if (level < model.level) return level > (section?.level ?? 1);
  return PLAIN_NUMBER.test(step.number) && step.separated && Number(step.number) > Number(last.step?.number);
}

/** The subheadings or the numbered items of the Steps section or, where those are lost, the line above each Files. */
function findListed(all: PlanLine[], section: PlanLine): StepHeads {
  const rest = all.slice(all.indexOf(section) + 1);
  const end = rest.findIndex((line, at) => endsSteps(line, section) && !isStepInDisguise(line, rest[at + 1]));
  const lines = end < 0 ? rest : rest.slice(0, end);
  const field = lines.find(isField);
  const opening = field ? lines.slice(0, lines.indexOf(field) + 1) : lines;
  const isSubheading = (line: PlanLine) => line.level > section.level && line.depth === 0 && !isField(line);
  const heading = section.style === 'heading' ? opening.find(isSubheading) : undefined;
  if (heading) return toHeads(lines.filter((line) => isSubheading(line) && line.level === heading.level));
  const item = opening.find(isNumberedItem);
  if (item && (!field || field === item || field.indent > item.indent))
    return toHeads(lines.filter((line) => isNumberedItem(line) && line.depth === item.depth));
  const bullet = opening.findLast(({ marker, depth }) => marker && field && depth < field.depth);
  if (bullet) return toHeads(lines.filter(({ marker, depth }) => marker && depth === bullet.depth));
  const heads = lines.flatMap((line, at) => {
    if (!field || line.label !== field.label || (looksLikeCode(line) && !looksLikeCode(field))) return [];
    const above = lines[at - 1];
    return above?.kind === 'text' && !startsWithField(above) ? above : line;
  });
  return toHeads(heads);
}

function endsSteps(line: PlanLine, section: PlanLine): boolean {
  if (line.step) return false;
  if (line.kind === 'heading' && line.level <= section.level) return true;
  const isClosing = ['finalAcceptance', 'acceptance', 'stopConditions', 'other'].includes(line.section ?? '');
  return isClosing && !line.label;
}

function toHeads(lines: PlanLine[]): StepHeads {
  return new Map(
    lines.map((line) => [
      line,
      startsWithField(line) ? undefined : readPlainTitle(line.title || line.text, line.marker),
    ]),
  );
}

/** A line that only says "Verification", where a title is due, is that title. */
function startsWithField(line: PlanLine): boolean {
  return (
    line.label !== undefined &&
    line.name !== line.text &&
    (isField(line) || line.label === 'remark') &&
    line.kind !== 'heading'
  );
}

function byRank(a: PlanLine, b: PlanLine): number {
  return rankOf(a) - rankOf(b);
}
