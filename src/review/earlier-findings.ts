import { readFile } from 'node:fs/promises';
import { sliceBlocks } from '../documents/markdown/slice.js';
import { readSource } from '../documents/markdown/source.js';
import { splitMessage } from '../documents/review-reply/split.js';
import { unlessMissing } from '../errors.js';
import { statePath } from '../run/store/state-directory.js';
import { roundFile } from '../workspace/state-files.js';
import type { ReviewSource } from './source.js';

/** What a new chat must know of the earlier rounds: what still binds, and each review's answer, the latest first. */
export async function describeEarlierFindings({ run, workspace }: ReviewSource): Promise<string> {
  const fixes = [...run.earlierRounds.slice(1), run.round];
  const rounds = await Promise.all(
    fixes.map(async ({ verdictBefore, plan }, index) => [
      `Round ${index + 1} was answered with ${verdictBefore ?? 'a fix plan'}.`,
      await readFindings(workspace.repository.root, index + 1),
      `The goal of that fix plan: ${plan.goal}`,
    ]),
  );
  const doNot = run.earlierRounds[0]?.plan.doNot.map((rule) => `- ${rule}`) ?? [];
  const binding = doNot.length > 0 ? ['The "Do not" list of round 1 binds every round:', ...doNot].join('\n') : '';
  return [binding, ...rounds.reverse().flat()].filter(Boolean).join('\n\n');
}

/** The reply in the architect's own words, without its plan, and without its id, which the new reply must not repeat. */
async function readFindings(root: string, round: number): Promise<string> {
  const text = await readFile(statePath(root, roundFile(round, 'reply.md')), 'utf8').catch(unlessMissing);
  if (text === undefined) return 'Its findings are no longer stored.';
  return sliceBlocks(splitMessage(readSource(text)).blocks).trim();
}
