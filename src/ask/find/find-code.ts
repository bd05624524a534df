import { heading, prose } from '../../documents/markdown/write.js';
import { estimateTokens } from '../../text/tokens.js';
import type { Attachments } from '../attachments.js';
import { countTokens, fileBlocks, isWhole } from '../blocks.js';
import { describeRange, type LineRange, mergeRanges } from '../parts.js';
import type { Project } from '../project.js';
import { listHolders } from '../search/list-holders.js';
import type { SearchResult } from '../search/search-project.js';
import { type Candidate, chooseCandidates } from './candidates.js';
import { isProse } from './file-roles.js';
import { namesInGoal } from './goal-names.js';
import { findMentions, linesAround } from './mentions.js';
import { queryOf } from './query.js';
import { type RankedPart, Ranking } from './rank.js';

/** What there is to go by. Both texts are masked. */
interface Clues {
  goal: string;
  /** What the commands printed that were run for the message. */
  output: string;
  /** Files that the message holds already. */
  sent: string[];
}

type Excerpt = LineRange & { file: string };

const OPENING = [
  heading(2, 'Code that may matter'),
  prose('These were chosen by the words of the request, best first. Ask for whatever else you need.'),
];

/** The most that each takes of the room. */
const HOLDERS_SHARE = 0.15;
const USES_SHARE = 0.06;
const MANIFEST_SHARE = 0.2;
const PROSE_SHARE = 0.1;
const TRACE_SHARE = 0.5;
const EXAMPLE_SHARE = 0.04;
/** A part that scores less than this, against the best, is left out even if there is room. */
const MIN_SCORE_SHARE = 0.15;
const MANIFEST =
  /^(?:package\.json|pyproject\.toml|requirements\.txt|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|Gemfile|composer\.json|mix\.exs|pubspec\.yaml)$/;
const MAX_MANIFEST_TOKENS = 800;
/** For the heading around the name of a file, and the fence. */
const FRAME_TOKENS = 24;
/** A longer part is data or minified code. */
const MAX_PART_TOKENS = 2500;
/** A linter can name thousands of places, and no message has room for more. */
const MAX_MENTIONS = 100;
/** After this many parts that did not fit, the message is full. */
const MAX_MISSES = 10;

/**
 * Fills `tokens` with the files that hold the goal's names, the places that a stack trace names, an example of the
 * project's tests, its manifest, and the best parts.
 */
export async function findCode(project: Project, { goal, output, sent }: Clues, tokens: number): Promise<Attachments> {
  // A command lists many files that have nothing to do with a fault, but without lines.
  const mentions = [
    ...findMentions(goal, project.files),
    ...findMentions(output, project.files).filter(({ line }) => line !== undefined),
  ].slice(0, MAX_MENTIONS);
  const ranking = new Ranking(queryOf(goal, output));
  const named = new Set(mentions.map(({ file }) => file));
  const holders = await listHolders(project, namesInGoal(goal, project.files), tokens * HOLDERS_SHARE);
  const uses = firstUses(holders.results);
  const manifests = project.files.filter((file) => MANIFEST.test(file));
  const wanted = new Set([...uses.map(({ file }) => file), ...manifests]);
  const { candidates, isSmall } = await chooseCandidates(project, ranking, { named, wanted, sent, tokens });
  const parts = ranking.parts([...candidates.values()]);

  const traced = mentions.flatMap(({ file, line }) => {
    const length = candidates.get(file)?.lines.length ?? 0;
    if (line === undefined || line > length) return [];
    const { from, to } = linesAround(line);
    return { file, from, to: Math.min(to, length) };
  });
  const test = [...candidates.values()].find(({ role }) => role === 'test');
  // Its head comes first, since that shows how a test is set up.
  const example = parts
    .filter(({ file }) => file === test?.file)
    .sort((a, b) => Number(b.from === 1) - Number(a.from === 1));
  const manifest = manifests.map((file) => ({ file, from: 1, to: candidates.get(file)?.lines.length ?? 0 }));

  const room = tokens - countTokens([...holders.blocks, ...OPENING]);
  const packer = new Packer(candidates);
  packer.take(traced, room * TRACE_SHARE);
  packer.take(example, room * EXAMPLE_SHARE);
  packer.take(manifest, Math.min(room * MANIFEST_SHARE, MAX_MANIFEST_TOKENS));
  packer.take(uses, room * USES_SHARE);
  const least = (parts[0]?.score ?? 0) * MIN_SCORE_SHARE;
  const good = parts.filter(({ file, score }) => score >= least || named.has(file) || (isSmall && !isProse(file)));
  packer.take(withLittleProse(good, candidates, named, room * PROSE_SHARE), room - packer.tokens);
  const order = [...new Set([...traced, ...parts].map(({ file }) => file))];
  const found = attach(
    order.flatMap((file) => candidates.get(file) ?? []),
    packer.taken,
    room,
  );
  return { ...found, blocks: [...holders.blocks, ...found.blocks] };
}

/** The lines that use the goal's names, outside prose and with their neighbours: the first of each file, then the second, and so on. */
function firstUses(results: SearchResult[]): Excerpt[] {
  const files = results
    .flatMap(({ files, unopened }) => (unopened > 0 ? [] : files))
    .filter(({ file }) => !isProse(file));
  return files
    .flatMap(({ file, masked, matches }) =>
      matches.map(({ line }, turn) => ({
        file,
        from: Math.max(1, line - 1),
        to: Math.min(masked.lines.length, line + 1),
        turn,
      })),
    )
    .sort((a, b) => a.turn - b.turn);
}

/** Keeps the best of the prose, up to `tokens`, unless the goal names its file or there is no source to make room for. */
function withLittleProse(
  parts: RankedPart[],
  candidates: Map<string, Candidate>,
  named: Set<string>,
  tokens: number,
): Excerpt[] {
  if (![...candidates.values()].some(({ role }) => role === 'source')) return parts;
  const isLimited = ({ file }: Excerpt) => isProse(file) && !named.has(file);
  const packer = new Packer(candidates);
  packer.take(parts.filter(isLimited), tokens);
  return parts.filter((part) => !isLimited(part) || packer.taken.includes(part));
}

/** Takes excerpts as far as they fit. */
class Packer {
  readonly taken: Excerpt[] = [];
  /** An estimate. */
  tokens = 0;
  readonly #candidates: Map<string, Candidate>;

  constructor(candidates: Map<string, Candidate>) {
    this.#candidates = candidates;
  }

  take(excerpts: Excerpt[], room: number): void {
    const limit = this.tokens + room;
    let misses = 0;
    for (const excerpt of excerpts) {
      if (!this.#candidates.has(excerpt.file) || excerpt.to < excerpt.from) continue;
      const cost = this.#costOf(excerpt);
      if (cost > MAX_PART_TOKENS) continue;
      if (this.tokens + cost <= limit) {
        this.taken.push(excerpt);
        this.tokens += cost;
      } else if (++misses === MAX_MISSES) return;
    }
  }

  /** Only lines that are not taken yet cost anything, and excerpts that touch each other share one heading. */
  #costOf({ file, from, to }: Excerpt): number {
    const { name = '', lines = [] } = this.#candidates.get(file) ?? {};
    const touched = this.taken.filter((each) => each.file === file && each.from <= to + 1 && each.to >= from - 1);
    const isNew = (line: number) => !touched.some((each) => each.from <= line && line <= each.to);
    const text = lines.slice(from - 1, to).filter((_, at) => isNew(from + at));
    return estimateTokens(`${text.join('\n')}\n`) + (1 - touched.length) * (estimateTokens(name) + FRAME_TOKENS);
  }
}

function attach(files: Candidate[], taken: Excerpt[], tokens: number): Attachments {
  const chosen = files
    .map((each) => ({ ...each, ranges: mergeRanges(taken.filter(({ file }) => file === each.file)) }))
    .filter(({ ranges }) => ranges.length > 0);
  if (chosen.length === 0) return { blocks: [], attached: [], refused: [] };
  const blocks = chosen.flatMap((each) => fileBlocks(each, each.ranges));
  // Masks and control characters add words that the estimate does not know of.
  if (countTokens(blocks) > tokens) return attach(files, taken.slice(0, Math.floor(taken.length * 0.97)), tokens);
  for (const { ranges, countSent } of chosen) ranges.forEach(countSent);
  const attached = chosen.map(({ file, lines, ranges }) =>
    ranges.every((range) => isWhole(range, lines)) ? file : `${file}:${ranges.map(describeRange).join(',')}`,
  );
  return { blocks: [...OPENING, ...blocks], attached, refused: [] };
}
