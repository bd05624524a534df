import { joinInline, spansOf } from '../markdown/inline.js';
import { findInBlocks } from '../markdown/slice.js';
import { ARROW, STARTS_WITH_ARROW, splitAt } from './checks/arrow.js';
import { checksCode, isKnownCommand, kindsIn } from './checks/commands.js';
import { toEntries } from './checks/entries.js';
import { marksCheck } from './checks/instructions.js';
import type { CheckReading } from './checks/list.js';
import { isScript } from './checks/script.js';
import { toStatements } from './checks/statements.js';
import type { Dialect } from './dialects/dialect.js';
import { planrelay } from './dialects/planrelay.js';
import type { Draft } from './draft.js';
import { numberOf, type PlanLine } from './lines.js';
import { problems } from './problems.js';
import type { Report } from './report.js';
import { pattern, phrase } from './words.js';

const SPACED_ARROW = new RegExp(` (?:${ARROW.source}) `);
const SAYS_TO_CHECK = pattern`${phrase('run', 'confirm', 'success')}`;
const MAX_MENTIONS = 500;

/**
 * Accounts for every check: what a label marks as one is read as one, or gets `unread-check`. In another tool's
 * format, so is any command that tests, builds or lints, or it gets `not-a-check`.
 */
export function reportChecks(draft: Draft, dialect: Dialect, report: Report): void {
  const readings = [...draft.steps.flatMap(({ checks }) => checks), ...draft.finalChecks];
  for (const reading of new Set(readings)) {
    const problem = explain(reading);
    if (problem) report.add(problem, reading.lines[0]);
  }
  const read = new Set([
    ...readings.flatMap(({ lines }) => lines).map(numberOf),
    ...draft.steps.flatMap(({ verifyLines, fileLines }) => [...verifyLines, ...fileLines]).map(numberOf),
    ...report.diagnostics.filter(({ severity }) => severity === 'error').map(({ line }) => line),
  ]);
  const isUnread = (line: PlanLine) => !read.has(numberOf(line));
  const unread = findMarked(draft, dialect).filter((line) => isUnread(line) && !line.quoted);
  for (const line of unread) {
    report.add(problems.unreadCheck(), line);
    read.add(numberOf(line));
  }
  if (dialect === planrelay) return;
  // A table of commands before the steps is there for reference.
  const firstStep = draft.steps[0] ? numberOf(draft.steps[0].head) : 0;
  const prose = [{ body: draft.preface }, ...draft.sections.filter(({ name }) => name !== 'doNot'), ...draft.steps]
    .flatMap(({ body }) => body)
    .filter((line) => isUnread(line) && !(line.cells && numberOf(line) < firstStep));
  reportMentions(prose, readings, report);
}

/** The lines that a label marks: a result in a step, and a command that has a result or follows the first step. */
function findMarked({ steps, others, context }: Draft, { workFields }: Dialect): PlanLine[] {
  const firstStep = steps[0] ? numberOf(steps[0].head) : Infinity;
  const inSteps = steps.flatMap(({ fields }) => fields).filter(({ name }) => !workFields?.includes(name));
  const outside = [...others, ...context.filter(({ name }) => name !== 'context')];
  const commands = outside
    .flatMap(({ body }) => (body.some(marksCheck) ? toEntries(toStatements(body)) : []))
    .filter(({ checks, statement, captions: [caption], results }) => {
      const isLabelled = marksCheck(statement.first) || (caption !== undefined && marksCheck(caption.first));
      const hasResult = results.length > 0 || checks.some(({ expected }) => expected !== '');
      return checks.length > 0 && isLabelled && (hasResult || numberOf(statement.first) > firstStep);
    });
  return [
    ...inSteps.flatMap(({ value }) => value).filter((line) => line.label === 'expected' && marksCheck(line)),
    ...commands.map(({ statement }) => statement.first),
  ];
}

/** Warns once of each command that tests, builds or lints, unless some check runs it. */
function reportMentions(lines: PlanLine[], readings: CheckReading[], report: Report): void {
  let known = readings.map(({ check, leftOut }) => (leftOut ? '' : (check.command ?? ''))).join('\n');
  const mentions = lines.flatMap((line) => commandsOn(line).map((command) => ({ line, command })));
  for (const { line, command } of mentions.slice(0, MAX_MENTIONS)) {
    if (known.includes(command) || !checksCode(command)) continue;
    known += `\n${command}`;
    report.add(problems.unmarkedCommand(command), findInBlocks([line], command) ?? line);
  }
}

function commandsOn(line: PlanLine): string[] {
  const code = isScript(line, false) ? line.text.split('\n') : spansOf(line).map(({ value }) => value);
  // One word may as well be the name of a tool, unless the line says to run it or what it must do.
  const isMeant = (text: string) => text.includes(' ') || SAYS_TO_CHECK.test(line.blanked);
  return code.map((text) => text.trim()).filter((text) => isKnownCommand(text) && isMeant(text));
}

function looksLikeCheck(line: PlanLine): boolean {
  if (line.text.startsWith('`') && STARTS_WITH_ARROW.test(line.blanked.replace(/^\0+/, ''))) return true;
  const commands = commandsOn(line);
  const opensWithCode = line.kind === 'code' || line.text.startsWith('`');
  const onlyReads = (command: string) => kindsIn(command).every((kind) => kind === 'reads');
  return commands.some((command) => opensWithCode || !onlyReads(command)) || checksCode(line.text);
}

function explain({ check: { command, expected }, obstacle, lines }: CheckReading) {
  // Plain prose is a manual check, as its author meant.
  if (obstacle === 'no-command' && !lines.some(looksLikeCheck)) return undefined;
  if (obstacle) return problems.obstacles[obstacle](command ?? expected);
  // A whole check in one pair of backticks would run, and with `->` write a file. In a fence, arrows are already read.
  if (command === null || expected !== '' || command.includes('\n') || lines[0]?.kind === 'code') return undefined;
  const halves = splitAt(joinInline(command), SPACED_ARROW);
  return halves && problems.arrowInCommand(...halves);
}
