import path from 'node:path';
import { type Block, heading, prose } from '../documents/markdown/write.js';
import { countFittingLines } from '../text/tokens.js';
import { parentsOf } from '../workspace/git/paths.js';
import type { Attachments } from './attachments.js';
import { countTokens, describeLines, pathSpan, sourceBlocks } from './blocks.js';
import type { Project } from './project.js';
import { OVER_LIMIT, readProjectFile } from './read-file.js';

const NAMES = ['AGENTS.md', 'CLAUDE.md'];
/** Claude Code's way to include another file, with which a CLAUDE.md often only points to AGENTS.md. */
const ONLY_A_POINTER = /^@?(?:\.\/)?(?:AGENTS|CLAUDE)\.md$/;
/** For the heading, the fence and the sentences around the text. */
const FRAME_TOKENS = 70;

/**
 * What the project tells coding agents: at its root, and in each folder on the way to one of `paths`, outermost first.
 * A file that is among `paths` goes anyway, and is left out here. Of a long one, the first lines go.
 */
export async function instructionSections(project: Project, paths: string[], tokens: number): Promise<Attachments> {
  const folders = [...new Set(['', ...paths.flatMap(parentsOf)])].sort();
  const candidates = new Set(folders.flatMap((folder) => NAMES.map((name) => path.posix.join(folder, name))));
  const present = new Set(project.files.filter((file) => candidates.has(file)));
  const result: Attachments = { blocks: [], attached: [], refused: [] };
  const seen = new Set(['']);
  for (const file of [...candidates].filter((name) => present.has(name))) {
    const source = readProjectFile(project, file);
    if ('reason' in source) {
      result.refused.push({ path: file, reason: source.reason });
      continue;
    }
    const text = source.unmasked.trim();
    const isNew = !seen.has(text) && !ONLY_A_POINTER.test(text) && !paths.includes(file);
    seen.add(text);
    if (!isNew) continue;
    const { lines, countSent } = await source.mask();
    const range = { from: 1, to: countFittingLines(lines, tokens - countTokens(result.blocks) - FRAME_TOKENS) };
    const isWhole = range.to === lines.length;
    if (!isWhole) result.refused.push({ path: `${file}:${range.to + 1}-${lines.length}`, reason: OVER_LIMIT });
    if (range.to === 0) continue;
    countSent(range);
    const cut: Block[] = isWhole ? [] : [prose(`These are ${describeLines(range, lines)}. Ask if you need the rest.`)];
    const title = heading(2, `The project's instructions, from ${await pathSpan(project, file)}`);
    result.blocks.push(title, ...sourceBlocks(file, lines, range), ...cut);
    result.attached.push(isWhole ? file : `${file}:1-${range.to}`);
  }
  return result;
}
