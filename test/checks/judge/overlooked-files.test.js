import { expect, it } from 'vitest';
import { gatherEvidence } from '../../../src/checks/judge/evidence.js';
import { findOverlookedFiles } from '../../../src/checks/judge/overlooked-files.js';

const NO_MATCH = [{ kind: 'matches', range: { min: 0, max: 0 } }];

it.each([
  ['git grep -n legacy', 1, true],
  ['git grep legacy src/', 1, true],
  ["git grep legacy -- '*.js' ':!docs'", 1, true],
  ['cd src && git grep legacy -- cart', 1, true],
  ['! git grep legacy -- .', 0, true],
  ['git diff --exit-code HEAD', 0, true],
  ['git grep legacy', 0, false],
  ['git grep --untracked legacy', 1, false],
  ["git grep legacy -- '*.md'", 1, false],
  ['git grep legacy src/car', 1, false],
  ['git diff --exit-code package.json', 0, false],
  ['git diff --exit-code main...HEAD', 0, false],
])('%s with exit %i overlooks src/cart/new.js: %s', (command, exitCode, overlooks) => {
  const evidence = gatherEvidence(command, NO_MATCH, { exitCode, stdout: '', stderr: '', trace: null }, []);
  expect(findOverlookedFiles(evidence, { untracked: ['src/cart/new.js'], flaws: [] })).toHaveLength(Number(overlooks));
});
