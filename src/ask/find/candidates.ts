import { isLockfile } from '../../text/paths/lockfiles.js';
import type { MaskedFile } from '../../workspace/secrets/masker.js';
import { isSecretFile } from '../../workspace/secrets/secret-files.js';
import { pathSpan } from '../blocks.js';
import type { Project } from '../project.js';
import { type ProjectFile, readProjectFile } from '../read-file.js';
import { isBuilt, roleOf } from './file-roles.js';
import type { RankedFile, Ranking } from './rank.js';

/** A file whose parts may be sent. `name` is for a heading. */
export type Candidate = RankedFile & MaskedFile & { name: string };

interface Choice {
  /** Files that the request names. They count as much as the best. */
  named: Set<string>;
  /** Files that are wanted whatever their score. */
  wanted: Set<string>;
  /** Files to pass over. */
  sent: string[];
  tokens: number;
}

const MAX_FILE_BYTES = 512 * 1024;
/** In a larger project the other files are ranked by their paths alone. */
const MAX_CHARACTERS_READ = 64_000_000;
const MAX_CANDIDATES = 70;
/** Code seldom has fewer, so a project with less than this for each token fits whole. */
const CHARACTERS_PER_TOKEN = 3;

/**
 * The files worth looking into, best first, with one test among them. Of a small project, all source is among them.
 * They are ranked again by their masked text, so that the choice cannot confirm a guess at a secret.
 */
export async function chooseCandidates(
  project: Project,
  ranking: Ranking,
  { named, wanted, sent, tokens }: Choice,
): Promise<{ candidates: Map<string, Candidate>; isSmall: boolean }> {
  const files = project.files.filter((file) => !sent.includes(file) && mayBeFound(file));
  const read = (file: string) => readProjectFile(project, file, named.has(file) ? Infinity : MAX_FILE_BYTES);
  const isSmall = readInto(ranking, files, read) <= tokens * CHARACTERS_PER_TOKEN;
  const ranked = ranking.files();
  const example = ranked.find(({ role }) => role === 'test');
  const isWantedAnyway = ({ file, role }: RankedFile) =>
    named.has(file) || wanted.has(file) || file === example?.file || (isSmall && role === 'source');

  const opened = new Map<string, MaskedFile>();
  for (const { file } of ranked.filter((each, at) => isWantedAnyway(each) || (at < MAX_CANDIDATES && each.score > 0))) {
    const source = read(file);
    if ('reason' in source) continue;
    const masked = await source.mask();
    const text = masked.lines.join('\n');
    if (text.trimEnd() !== source.unmasked.trimEnd()) ranking.add(file, text);
    opened.set(file, masked);
  }

  const candidates = new Map<string, Candidate>();
  const again = ranking.files().filter((each) => opened.has(each.file) && (each.score > 0 || isWantedAnyway(each)));
  for (const each of again) {
    const masked = opened.get(each.file);
    const score = named.has(each.file) ? (again[0]?.score ?? 0) : each.score;
    if (masked) candidates.set(each.file, { ...each, ...masked, score, name: await pathSpan(project, each.file) });
  }
  return { candidates, isSmall };
}

function mayBeFound(file: string): boolean {
  return !isSecretFile(file) && !isLockfile(file) && !isBuilt(file);
}

/** Adds the files to the ranking, source first, and returns how many characters of source there are. */
function readInto(ranking: Ranking, files: string[], read: (file: string) => ProjectFile | { reason: string }): number {
  const source = new Set(files.filter((file) => roleOf(file) === 'source'));
  const characters = { all: 0, source: 0 };
  for (const file of new Set([...source, ...files])) {
    const found = characters.all < MAX_CHARACTERS_READ ? read(file) : { unmasked: '' };
    if ('reason' in found) continue;
    ranking.add(file, found.unmasked);
    characters.all += found.unmasked.length;
    if (source.has(file)) characters.source = characters.all;
  }
  return characters.source;
}
