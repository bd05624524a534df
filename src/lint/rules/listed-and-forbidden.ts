import { forbiddenPaths } from '../forbidden-paths.js';
import { matchPaths } from '../path-patterns.js';
import type { Hit, Subject } from '../rule.js';

export function findListedAndForbidden({ plan }: Subject): Hit[] {
  const forbidden = forbiddenPaths(plan.doNot, { removals: false });
  const isForbidden = matchPaths(forbidden);
  return plan.steps.flatMap(({ files }, index) =>
    (files ?? []).filter(isForbidden).map((file) => ({
      at: ['steps', index, 'files'],
      needle: file,
      message: `Step ${index + 1} lists ${file}, which Do not forbids.`,
      hint: 'Take it out of Files, or narrow the Do not item: "Edit `src/` except `src/id.ts`".',
    })),
  );
}
