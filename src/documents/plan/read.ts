import type { Diagnostic, ParseOptions, Range } from '../diagnostic.js';
import { withoutCommands } from '../edits/step-commands.js';
import { positionOf } from '../markdown/block.js';
import { rangeOnLine } from '../markdown/range.js';
import type { Source } from '../markdown/source.js';
import { createVocabulary } from '../markdown/vocabulary.js';
import { reportGaps, reportRequired } from './audit.js';
import { reportChecks } from './audit-checks.js';
import { translate } from './dialects/index.js';
import { planrelay } from './dialects/planrelay.js';
import { readDraft, toPlan } from './draft.js';
import { splitCopies } from './layout/copies.js';
import { findRival } from './layout/rivals.js';
import { applyNames, classify, numberOf, type PlanLine } from './lines.js';
import { findPositions, type PlanPositions } from './positions.js';
import { problems } from './problems.js';
import { type Path, Report } from './report.js';
import type { Plan } from './schema.js';
import { reportOutsidePaths, reportPlaceholders, reportSectionPlaceholders } from './values.js';

/** A plan with what lint needs to know about its text. */
export interface PlanReading {
  /** As much as could be read, even when there are errors. Absent when there is no step. */
  plan: Plan | undefined;
  diagnostics: Diagnostic[];
  /** False for another tool's format. */
  native: boolean;
  /** The place of a value, or of `needle` inside it, in the text as the user gave it. */
  locate(path: Path, needle?: string): Range;
  positions(): PlanPositions;
}

/** Reads the plan that starts at block `from`, which is where `findPlan` found it. */
export function readPlan(source: Source, options: ParseOptions = {}, from = 0): PlanReading {
  const all = applyNames(classify(source.blocks.slice(from)), {
    sections: options.sectionNames,
    labels: options.labelNames,
  });
  const [lines = [], ...copies] = splitCopies(all);
  const start = lines[0] ? { ...positionOf(lines[0]), column: 1 } : rangeOnLine(1);
  const report = new Report(start);
  const { plan, draft, dialect, last } = readCopy(lines, source, report);

  const written = JSON.stringify(copies.length > 0 && plan);
  const different = copies.find((copy) => JSON.stringify(readCopy(copy, source, new Report(start)).plan) !== written);
  if (different) report.add(problems.secondPlan(), different[0]);
  reportGaps(draft, dialect, last, report);
  reportRequired(draft, options.requiredSections ?? [], report);
  reportChecks(draft, dialect, report);
  reportOutsidePaths(plan, report);
  if (!options.template) {
    reportPlaceholders(plan, report);
    // Other tools leave their own notes and tags in further sections.
    const isRequired = createVocabulary({ heading: options.requiredSections ?? [] });
    const ofTeam = draft.others.filter(
      ({ heading }) => isRequired(heading) || (dialect === planrelay && heading !== 'Preface'),
    );
    reportSectionPlaceholders(ofTeam, report);
  }

  const ofText = source.problems.filter(({ line }) => line >= start.line);
  const isKnownCutOff = ofText.some(({ ruleId }) => ruleId === 'cut-off');
  const found = [...ofText, ...report.diagnostics.filter(({ ruleId }) => !isKnownCutOff || ruleId !== 'cut-off')];
  return {
    plan: plan.steps.length > 0 ? plan : undefined,
    diagnostics: source.refusal ? [source.refusal] : found,
    native: dialect === planrelay,
    locate: report.locate,
    positions: () => findPositions(draft),
  };
}

function readCopy(written: PlanLine[], source: Source, report: Report) {
  const { dialect, lines } = translate(written, source);
  const draft = readDraft(lines, dialect, report);
  const [rival, first] = [findRival(draft, lines), draft.steps[0]?.head];
  if (rival && first) report.add(problems.rivalSteps(rival.title, first.title || first.text, numberOf(first)), rival);
  const plan = toPlan(draft, report);
  if (dialect !== planrelay) plan.steps = plan.steps.map(withoutCommands);
  return { plan, draft, dialect, last: written.at(-1) };
}
