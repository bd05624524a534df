import { isVerbatim } from '../../markdown/fence.js';
import type { Edit } from '../edit.js';
import { tidyPath } from '../paths.js';
import type { Fence } from '../reading/fences.js';

const LEAD_IN = /^(?:Create `([^`]+)`|Append to `([^`]+)`|Replace all of `([^`]+)` with):$/;

/** Under the sheet's own words, a verbatim fence is the file's text, even if it starts with a path, a block or a diff. */
export function readVerbatim(fence: Fence): Edit[] | undefined {
  if (!isVerbatim(fence)) return undefined;
  const { lead, lines, source: block } = fence;
  const [, created, extended, replaced] = LEAD_IN.exec(lead.trim().split('\n').at(-1)?.trim() ?? '') ?? [];
  if (created) return [{ kind: 'create', path: tidyPath(created), block, lines }];
  if (extended) return [{ kind: 'append', path: tidyPath(extended), block, lines }];
  return replaced ? [{ kind: 'overwrite', path: tidyPath(replaced), block, lines, labelled: lines }] : undefined;
}
