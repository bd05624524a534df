import { createHash } from 'node:crypto';
import * as z from 'zod';

const rangeSchema = z.object({ from: z.int(), to: z.int() });

/** What the chat knows of one file. */
export const viewSchema = z.object({
  /** The text that it was shown, then each that the plan's own steps made of it. `undo` returns to an earlier one. */
  digests: z.array(z.string()),
  /** The lines of the last of these that it has not seen. `'some'` once they can no longer be numbered. */
  unseen: z.union([z.array(rangeSchema), z.literal('some')]),
  /** Someone else has changed the file, so what a step now makes of it is unknown to the chat too. */
  hasDrifted: z.boolean().optional(),
  /** That was so before the plan began, so no diff of the work shows the change. */
  wasStaleAtLoad: z.boolean().optional(),
  /** A review showed it. That counts within its run only. */
  isFromReview: z.boolean().optional(),
});

export type FileView = z.infer<typeof viewSchema>;
/** By path from the repository root. */
export type Views = Map<string, FileView>;
type Range = z.infer<typeof rangeSchema>;

/** The same with or without a byte order mark, and for any line ends. `null` is a file that is not there. */
export function digestOf(text: string | null): string {
  if (text === null) return 'absent';
  const plain = text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  return createHash('sha256').update(plain).digest('hex');
}

/** The view of a text of `lineCount` lines, of which `range` was sent. */
export function viewOfLines(digest: string, lineCount: number, { from, to }: Range): FileView {
  const around = [
    { from: 1, to: from - 1 },
    { from: to + 1, to: lineCount },
  ];
  return { digests: [digest], unseen: around.filter(hasLines) };
}

export function isWhole({ unseen }: FileView): boolean {
  return unseen !== 'some' && unseen.length === 0;
}

/** Parts of the same text add up. A later view of another text replaces the earlier one. */
export function addView(earlier: FileView | undefined, later: FileView): FileView {
  const digest = later.digests.at(-1) ?? '';
  if (!earlier?.digests.includes(digest)) return later;
  if (isWhole(earlier)) return { ...earlier, isFromReview: earlier.isFromReview && later.isFromReview };
  const [before, now] = [earlier.unseen, later.unseen];
  if (before === 'some' || earlier.digests.at(-1) !== digest) return later;
  if (now === 'some') return earlier;
  const overlaps = before.flatMap((a) =>
    now.map((b) => ({ from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) })),
  );
  return { digests: earlier.digests, unseen: overlaps.filter(hasLines) };
}

export function addViews(earlier: Views, later: Views): Views {
  return new Map([...earlier, ...[...later].map(([path, view]) => [path, addView(earlier.get(path), view)] as const)]);
}

/** Notes whether the file is still one of the texts that the chat knows. */
export function compareView(view: FileView, digest: string): FileView {
  return { ...view, hasDrifted: !view.digests.includes(digest) };
}

/** The view after a change that the chat knows of, since it wrote it or saw its diff. */
export function followChange(view: FileView, digest: string): FileView {
  if (view.hasDrifted || view.digests.includes(digest)) return view;
  return { digests: [...view.digests, digest], unseen: isWhole(view) ? [] : 'some' };
}

function hasLines({ from, to }: Range): boolean {
  return from <= to;
}
