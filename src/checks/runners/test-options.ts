import type { Runner, TestSummary } from './runner.js';
import type { TestCommand } from './test-commands.js';
import { runnerOf } from './test-summaries.js';

/** The banners of a package manager show the options inside a script. */
type TestRun = { testCommands: TestCommand[]; summaries: TestSummary[]; banners: string };

const SUBCOMMANDS = ['test', 't', 'nextest', 'run'];
const AROUND_WORD = /[\s'"]+/;

/** The option under which a runner that reports passes has run nothing. */
export function findDryRun(run: TestRun): string | undefined {
  return optionsGiven(run, ({ dryRuns }) => dryRuns)[0];
}

/** Whether the command selects tests by name, so that the others are skipped on purpose. */
export function filtersByName(run: TestRun): boolean {
  return optionsGiven(run, ({ filters }) => filters).length > 0 || run.testCommands.some(hasFilterOperand);
}

function optionsGiven(run: TestRun, optionsOf: (runner: Runner) => string[] | undefined): string[] {
  const reporters = run.summaries.flatMap((summary) => (summary.passed > 0 && runnerOf(summary)) || []);
  return [...new Set(reporters)].flatMap((reporter) => {
    const words = wordsFor(reporter, run);
    const isGiven = (option: string) => words.some((word) => word === option || word.startsWith(`${option}=`));
    return (optionsOf(reporter) ?? []).filter(isGiven);
  });
}

/** The words that may be meant for a runner: those of its own commands, or else those of any. */
function wordsFor(reporter: Runner, { testCommands, banners }: TestRun): string[] {
  const own = testCommands.filter(({ runner }) => runner === reporter);
  if (own.length > 0) return own.flatMap(({ args }) => args);
  return [...testCommands.flatMap(({ args }) => args), ...banners.split(AROUND_WORD)];
}

/** A word after an option may be that option's value. */
function hasFilterOperand({ runner, args }: TestCommand): boolean {
  const mayBeValue = (index: number) => args[index - 1]?.startsWith('-') && args[index - 1] !== '--';
  const isOperand = (word: string, index: number) =>
    /^\w/.test(word) && !SUBCOMMANDS.includes(word) && !mayBeValue(index);
  return runner?.filtersByOperand === true && args.some(isOperand);
}
