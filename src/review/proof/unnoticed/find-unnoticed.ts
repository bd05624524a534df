import type { Variant } from '../../../workspace/scratch/scratch-copy.js';
import { doesNotLoad } from '../conclude.js';
import type { BrokenLines } from '../proof.js';
import { checkOutPaths } from '../read-texts.js';
import { kindOfCheck } from '../scratch/commands.js';
import { findInstalledChange } from '../scratch/installs.js';
import type { ScratchRunner } from '../scratch/scratch-runner.js';
import { type Change, discard } from '../scratch/variants.js';
import type { ProofSource } from '../source.js';
import type { Trial } from '../trials.js';
import { chooseNext, type Tried } from './order.js';
import type { Targets } from './targets.js';

const MOST_TRIALS = 10;
/** A check has to fit into what is left of the budget this often. */
const FEWEST_RUNS = 3;
/** Broken code may loop for ever. */
const SLOWDOWN = 3;
const SPARE_MS = 3000;

type Context = ProofSource & { scratch: ScratchRunner; change: Change };

/** Breaks one line at a time, and runs the checks. It yields the results so far, since the budget may end at any time. */
export async function* findUnnoticed(
  context: Context,
  targets: Targets,
  candidates: Trial[],
): AsyncGenerator<BrokenLines> {
  const { workspace, scratch, change } = context;
  const paths = [...targets.texts.keys()];
  const variant = { paths, folder: await checkOutPaths(workspace, change.now, paths), outputBefore: change.began };
  const checks = await selectChecks(context, variant, candidates).finally(() => discard(variant));
  const commands = checks.filter((check) => !onlyBuilds(context, check)).map(({ command }) => command);
  const installed = findInstalledChange(workspace.repository.root, paths, scratch.copy.copier.dependencies);
  if (commands.length === 0 || installed) return;

  const tried: Tried[] = [];
  while (tried.length < MOST_TRIALS) {
    const next = chooseNext(targets.mutations, tried);
    if (!next) return;
    const { path, line, start, end, text } = next;
    const source = targets.texts.get(path) ?? '';
    await scratch.copy.write(path, source.slice(0, start) + text + source.slice(end));
    const result = await runOnBroken(context, checks, `trial ${tried.length + 1}, with ${path}:${line} broken`);
    if (!result) return;
    await scratch.copy.write(path, source);
    tried.push({ ...next, result });
    yield { commands, ...summarize(tried) };
  }
}

/** Those that are quick enough, and pass in the copy as it is. Each gets the time that it took there. */
async function selectChecks(context: Context, variant: Variant, candidates: Trial[]): Promise<Trial[]> {
  const { scratch } = context;
  const quick = candidates.filter(({ durationMs }) => durationMs * FEWEST_RUNS < scratch.leftMs);
  const running = await scratch.keepUsingCopy(
    quick.filter((check) => !onlyBuilds(context, check)),
    variant,
  );
  if (running.length === 0) return [];
  await scratch.copy.reset(variant);
  const passing: Trial[] = [];
  for (const check of quick.filter((each) => running.includes(each) || onlyBuilds(context, each))) {
    const began = performance.now();
    const attempt = await scratch.run(check, 'with the change');
    if (attempt?.status === 'PASS') passing.push({ ...check, durationMs: performance.now() - began });
  }
  return passing;
}

/** `undefined` when the budget has run out. */
async function runOnBroken(context: Context, checks: Trial[], variant: string): Promise<Tried['result'] | undefined> {
  for (const check of checks) {
    const attempt = await context.scratch.run(check, variant, { limitMs: check.durationMs * SLOWDOWN + SPARE_MS });
    if (!attempt) return undefined;
    if (attempt.status !== 'PASS') return onlyBuilds(context, check) || doesNotLoad(attempt) ? 'void' : 'noticed';
  }
  return 'unnoticed';
}

function onlyBuilds({ run }: Context, { command }: Trial): boolean {
  return kindOfCheck(command, run.settings) === 'builds';
}

function summarize(tried: Tried[]): Omit<BrokenLines, 'commands'> {
  const lines = tried.filter(({ result }) => result !== 'void').map(({ path, line }) => `${path}:${line}`);
  const unnoticed = tried
    .filter(({ result }) => result === 'unnoticed')
    .map(({ path, line, change }) => ({ path, line, change }))
    .sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line);
  return { tried: new Set(lines).size, unnoticed };
}
