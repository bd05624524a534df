import { printableLine } from '../text/printable.js';
import { estimateTokens } from '../text/tokens.js';

/** The deepest tree that fits in `tokens`, one line for each folder. `depth` is set when folders had to be folded. */
export function drawFileTree(files: string[], tokens: number): { text: string; depth?: number } {
  const paths = files.map((file) => file.split('/'));
  const fullDepth = paths.reduce((deepest, { length }) => Math.max(deepest, length), 0);
  let text = '';
  for (let depth = 1; depth <= fullDepth; depth++) {
    const deeper = drawToDepth(paths, depth);
    if (estimateTokens(deeper) > tokens) return { text, depth: depth - 1 };
    text = deeper;
  }
  return { text };
}

function drawToDepth(paths: string[][], depth: number): string {
  const folders = new Map<string, Map<string, number>>();
  for (const segments of paths) {
    const shown = segments.slice(0, depth);
    const name = `${shown.pop()}${segments.length > depth ? '/' : ''}`;
    const folder = `${shown.join('/') || '.'}/`;
    const counts = folders.get(folder) ?? new Map<string, number>();
    folders.set(folder, counts.set(name, (counts.get(name) ?? 0) + 1));
  }
  const lines = [...folders].map(([folder, counts]) => `${folder}: ${[...counts].map(describeEntry).join(', ')}`);
  return lines.sort().map(printableLine).join('\n');
}

function describeEntry([name, count]: [string, number]): string {
  return name.endsWith('/') ? `${name} (${count} ${count === 1 ? 'file' : 'files'})` : name;
}
