import { forbiddenPaths } from '../forbidden-paths.js';
import { matchPaths } from '../path-patterns.js';
import type { Hit, Subject } from '../rule.js';

/** Each file is reported once, at the first step that lists it. */
export function findListedAndForbidden({ plan }: Subject): Hit[] {
  const isForbidden = matchPaths(forbiddenPaths(plan.doNot, { removals: false }));
  const hits = new Map<string, Hit>();
  for (const [index, { files }] of plan.steps.entries()) {
    for (const file of files ?? []) {
      if (hits.has(file) || !isForbidden(file)) continue;
      hits.set(file, {
        at: ['steps', index, 'files'],
        needle: file,
        message: `Step ${index + 1} lists ${file}, which Do not forbids.`,
        hint: 'Take it out of Files, or narrow the Do not item: "Edit `src/` except `src/id.ts`".',
      });
    }
  }
  return [...hits.values()];
}
