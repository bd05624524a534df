import { matchPaths } from '../../../text/paths/path-patterns.js';
import { grammarOf } from '../../../text/syntax/grammars.js';
import { withoutTests } from '../inline-tests.js';
import { readTexts } from '../read-texts.js';
import type { Change } from '../scratch/variants.js';
import type { ProofSource } from '../source.js';
import { findAddedLines } from './added-lines.js';
import { listMutations, type Mutation } from './mutations.js';

/** No test is expected to run these. */
const NO_PRODUCT = /(?:^|\/)(?:examples?|docs?|bench(?:es|marks?)?|vendor|third_party)\//;

/** The ways to break the lines that the change adds to the product, and the text of each changed source file. */
export interface Targets {
  texts: Map<string, string>;
  mutations: Mutation[];
}

/** `undefined` when there is no line to break. */
export async function findTargets({ run, workspace, now }: ProofSource, change: Change): Promise<Targets | undefined> {
  const isGenerated = matchPaths(run.settings.generated);
  const isProduct = (file: string) => !change.isTest(file) && !isGenerated(file) && !NO_PRODUCT.test(file);
  const paths = change.paths.filter(grammarOf).filter(isProduct);
  const [old, texts] = [await readTexts(workspace, change.before, paths), await readTexts(workspace, now.tree, paths)];
  const added = findAddedLines(
    paths.map((path) => ({ path, before: old.get(path) ?? '', now: texts.get(path) ?? '' })),
  );
  const mutations: Mutation[] = [];
  for (const [path, text] of texts) {
    const lines = added.get(path);
    if (lines?.size)
      mutations.push(...(await listMutations(path, path.endsWith('.rs') ? withoutTests(text) : text, lines)));
  }
  return mutations.length > 0 ? { texts, mutations } : undefined;
}
