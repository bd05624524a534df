import { matchPaths } from '../../../text/paths/path-patterns.js';
import { forbiddenPaths } from '../../scope/forbidden-paths.js';
import type { Hit, Subject } from '../rule.js';

/** A listed file may be a new one, or be edited without being reformatted. */
const ALLOWS_SOME_WORK = /\bexisting (?:\w+ ){1,2}(?:in|under)\b|^(?:do not )?re(?:format|factor) `/i;

/** Each file is reported once, at the first step that lists it. */
export function findListedAndForbidden({ plan }: Subject): Hit[] {
  const bans = plan.doNot.filter((item) => !ALLOWS_SOME_WORK.test(item));
  const isForbidden = matchPaths(forbiddenPaths(bans, { removals: false }));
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
