import type { ReadFile } from './edit.js';
import type { PlacedFile, Placement } from './placement.js';

/** Finding the smallest diff of two unlike texts takes quadratic time. Past this, all lines are shown as replaced. */
const MAX_EDIT_LENGTH = 2000;

/** A unified diff from what `read` gives to `files`. Where a path comes more than once, its last text counts. */
export async function previewDiff(files: PlacedFile[], read: ReadFile): Promise<string> {
  const { structuredPatch } = await import('diff');
  const hunksOf = (old: string, fresh: string) =>
    structuredPatch('', '', old, fresh, '', '', { context: 3, maxEditLength: MAX_EDIT_LENGTH })?.hunks ?? [
      replaceAll(old, fresh),
    ];
  const lines = [...new Map(files.map(({ path, text }) => [path, text]))].flatMap(([path, fresh]) => {
    const old = read(path);
    if (old === fresh) return [];
    const hunks = hunksOf(old ?? '', fresh ?? '').flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]);
    return [
      `--- ${old === null ? '/dev/null' : `a/${path}`}`,
      `+++ ${fresh === null ? '/dev/null' : `b/${path}`}`,
      ...hunks,
    ];
  });
  return lines.map((line) => `${line}\n`).join('');
}

/** What a diff cannot show of a step, as comment lines to stand above it. git passes over them. */
export function describeCommands({ step, later }: Placement & { step: number }): string {
  const lines = [
    ...later.commands.map((command) => `Step ${step} executes: ${command}`),
    ...later.waiting.flatMap((block) => [`Step ${step} then edits what that writes:`, ...block.split('\n')]),
  ];
  return lines.map((line) => `# ${line}\n`).join('');
}

/** An empty range is numbered by the line before it. */
function range(start: number, count: number): string {
  return `${count === 0 ? start - 1 : start},${count}`;
}

function replaceAll(old: string, fresh: string) {
  const [removed, added] = [signLines('-', old), signLines('+', fresh)];
  const lines = [...removed.lines, ...added.lines];
  return { oldStart: 1, oldLines: removed.count, newStart: 1, newLines: added.count, lines };
}

function signLines(sign: string, text: string): { count: number; lines: string[] } {
  const rows = text.split('\n');
  const unended = rows.pop();
  const lines = rows.map((row) => sign + row);
  if (!unended) return { count: rows.length, lines };
  return { count: rows.length + 1, lines: [...lines, sign + unended, '\\ No newline at end of file'] };
}
