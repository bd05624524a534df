import { type Edit, type FileEdit, isStated } from '../edit.js';
import { isBlank } from '../placing/text-file.js';
import type { Fence } from './fences.js';
import { typeOfFile } from './languages.js';

/** A fence, and the edits that were read from it. */
export interface ReadFence {
  fence: Fence;
  edits: Edit[];
}

/**
 * Whether what closed a file's fence may have opened an example in that file. The text then stops where an example
 * would begin, and the example's code reads as prose that clings to the fence, up to a bare fence that is no edit.
 */
export function mayEndEarly({ fence, edits }: ReadFence, next: ReadFence | undefined): boolean {
  const [edit] = edits;
  if (!edit || !isOpenEnded(edit, fence) || fence.marks.length > 3 || edit.isVerbatim) return false;
  const isDocument = typeOfFile(edit.path) === 'document';
  const announcesMore = fence.lines.findLast((line) => !isBlank(line))?.endsWith(':') ?? false;
  if (isDocument && announcesMore && edit.kind !== 'replace') return true;
  if (next?.fence.info !== '' || next.fence.marks !== fence.marks || next.edits.some(isStated)) return false;
  const clings = !isBlank(next.fence.lead.split('\n', 1)[0] ?? '');
  return clings && (isDocument || announcesMore || isBlank(fence.lines.at(-1) ?? ''));
}

/** The new text reaches to the fence's last line, unlike that of a block or a diff. */
function isOpenEnded(edit: Edit, fence: Fence): edit is FileEdit {
  return 'lines' in edit && edit.lines.at(-1) === fence.lines.at(-1);
}
