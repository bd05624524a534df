import { type Context, readContext, SEARCHES_SHARE, type Wanted } from '../../ask/read-context.js';
import { readConfigInForce } from '../../run/config/config-in-force.js';
import { estimateTokens } from '../../text/tokens.js';
import { askArchitect } from './ask-architect.js';

/**
 * What an architect asks to see, from the repository root, which `cwd` must be. With a goal, that is the whole request
 * for a plan, with the sheet in front.
 */
export async function readProject(
  place: { cwd: string; onlyIn?: string | undefined },
  { goal, files, searches = [] }: Wanted & { goal?: string | undefined },
): Promise<Context> {
  if (!goal) return readContext({ ...place, files, searches });
  const found = searches.length > 0 ? [await readContext({ ...place, searches }, SEARCHES_SHARE)] : [];
  const maxTokens = (await readConfigInForce(place.cwd)).maxTokens - estimateTokens(found[0]?.markdown ?? '');
  const request = await askArchitect(goal, { ...place, files, instructions: true, maxTokens });
  const parts = [request, ...found];
  return {
    markdown: [...request.notices.map((notice) => `${notice}\n`), ...parts.map(({ markdown }) => markdown)].join('\n'),
    attached: parts.flatMap(({ attached }) => attached),
    refused: parts.flatMap(({ refused }) => refused),
    masked: [...new Set(parts.flatMap(({ masked }) => masked))],
  };
}
