import type { Block } from '../../markdown/block.js';
import { maskCode } from '../../markdown/inline.js';
import { trimBlocks } from '../../markdown/slice.js';
import { SPACED_ARROW, splitAt, splitAtArrow } from './arrow.js';
import type { Assembly } from './assemble.js';
import type { Dialect } from './dialect.js';
import type { CheckReading } from './entry-checks.js';
import { readFieldLabel } from './fields.js';
import { findings } from './findings.js';
import type { Report } from './report.js';
import type { StepReading } from './step.js';

const SECTIONS = ['goal', 'context', 'doNot', 'steps', 'finalAcceptance', 'stopConditions'] as const;
const ELLIPSIS = /^(?:\.{3}|…)$/;

/** Reports the parts that a plan lacks, and the signs that it was cut off. */
export function reportGaps(assembly: Assembly, lastBlock: Block | undefined, report: Report): void {
  const { plan, dialect, layout, steps, finalChecks, others } = assembly;
  for (const name of SECTIONS) {
    const isRequired = dialect.requires.includes(name);
    const parts = layout.sections.filter(({ head }) => head.section === name);
    const isPresent =
      name === 'steps' ? steps.length > 0 : parts.some(({ body }) => !isRequired || trimBlocks(body).length > 0);
    if (isPresent || !(isRequired || dialect.native)) continue;
    const end = name === 'finalAcceptance' || name === 'stopConditions' ? lastBlock : undefined;
    report.add(findings.missingSection(name, isRequired ? 'error' : 'warning'), parts[0]?.head.block ?? end);
  }
  const lacksEnding = report.diagnostics.some(
    ({ ruleId, severity }) => ruleId === 'missing-section' && severity === 'error',
  );
  if (plan.finalAcceptance.length === 0 && !lacksEnding)
    report.add(findings.noChecks('The plan as a whole'), report.locate(['finalAcceptance']));
  for (const [index, step] of steps.entries()) reportStepGaps(step, index + 1, dialect, report);
  reportChecks(finalChecks, dialect, report);
  const firstStepLine = steps[0]?.text.head.block.lines[0]?.number ?? Infinity;
  const isStray = (block: Block) =>
    isVerifyWithCommand(block) ||
    (block.kind === 'text' && block.text.startsWith('Run: `') && (block.lines[0]?.number ?? 0) > firstStepLine);
  for (const { body } of others) {
    const stray = body.find(isStray);
    if (stray) report.add(findings.strayField(dialect.native ? 'error' : 'warning'), stray);
  }
  const sign = lastBlock && findCutOff(assembly, lastBlock);
  if (sign) report.add(findings.cutOff(sign), lastBlock);
  if (layout.lostMarkup) report.add(findings.lostMarkup(), undefined);
}

function reportStepGaps(reading: StepReading, position: number, dialect: Dialect, report: Report): void {
  const { step, text, checks } = reading;
  // "Step 2: ..." in a template stands for more steps. It is reported as a placeholder.
  if (ELLIPSIS.test(step.title) && text.fields.length === 0) return;
  const lacks = (part: 'files' | 'change' | 'verify') => {
    const isMissing = dialect.requires.includes(part) && reading[part].length === 0;
    if (isMissing) report.add(findings.missingField(position, part, 'error'), text.head.block);
    return isMissing;
  };
  lacks('change');
  if (!lacks('files') && step.files === null)
    report.add(findings.unspecifiedFiles(position), reading.files[0] ?? text.head.block);
  if (!lacks('verify') && checks.length === 0)
    report.add(findings.noChecks(`Step ${position}`), reading.verify[0] ?? text.head.block);
  reportChecks(checks, dialect, report);
  for (const block of reading.unread) report.add(findings.unreadCheck(), block);
  const names = text.fields.map(({ name }) => name);
  const firstVerify = names.indexOf('verify');
  const again = text.fields.find(
    ({ name }, at) => at > firstVerify && names.indexOf(name) < firstVerify && (name === 'files' || name === 'change'),
  );
  if (dialect.native && again)
    report.add(findings.repeatedField(position, again.name === 'files' ? 'files' : 'change'), again.label);
}

function reportChecks(readings: CheckReading[], { native }: Dialect, report: Report): void {
  for (const reading of readings) {
    const finding = reading.isProse ? explainProse(reading, native) : findArrowInCommand(reading);
    if (finding) report.add(finding, reading.blocks[0]);
  }
}

function explainProse({ check: { expected }, aside }: CheckReading, native: boolean) {
  if (aside) return findings.unclearCheck(expected);
  const isBroken = native && expected.startsWith('`') && hasOpenBacktick(expected);
  return isBroken ? findings.unclosedCode() : findings.manualCheck(expected);
}

/** A whole check in one pair of backticks would run, and with `->` write a file. In a fence, arrows are already read. */
function findArrowInCommand({ check: { command, expected }, blocks }: CheckReading) {
  if (command === null || expected !== '' || command.includes('\n') || blocks[0]?.kind === 'code') return undefined;
  const halves = splitAt(command, SPACED_ARROW);
  return halves && findings.arrowInCommand(...halves);
}

function findCutOff({ dialect, layout, steps }: Assembly, last: Block): string | undefined {
  const section = layout.sections.at(-1);
  const endsInStep = steps.length > 0 && (layout.steps.at(-1)?.head.index ?? 0) > (section?.head.index ?? -1);
  if (
    endsInStep &&
    dialect.requires.includes('finalAcceptance') &&
    !layout.sections.some(({ head }) => head.section === 'finalAcceptance')
  ) {
    return `it ends inside step ${steps.length}`;
  }
  const body = (endsInStep ? layout.steps.at(-1) : section)?.body ?? [];
  if (last.kind === 'heading' && (dialect.native || endsInStep) && body.length === 0)
    return 'nothing follows its last heading';
  if (last.kind !== 'text' || body.at(-1) !== last) return undefined;
  const paragraph = body
    .slice(body.findLastIndex(({ continues }) => !continues))
    .map(({ text }) => text)
    .join(' ');
  if (hasOpenBacktick(paragraph)) return 'its last line opens a backtick and never closes it';
  if (last.text === '' || splitAtArrow(last.text)?.[1] === '') return 'its last line is unfinished';
  return undefined;
}

function hasOpenBacktick(text: string): boolean {
  return maskCode(text).includes('`');
}

function isVerifyWithCommand(block: Block): boolean {
  return readFieldLabel(block)?.name === 'verify' && splitAtArrow(block.text) !== undefined;
}
