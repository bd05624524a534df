import { heading, prose } from '../../documents/markdown/write.js';
import { estimateTokens } from '../../text/tokens.js';
import type { Attachments } from '../attachments.js';
import { countTokens, fileBlocks, isWhole } from '../blocks.js';
import { describeRange, type LineRange, mergeRanges } from '../parts.js';
import type { Project } from '../project.js';
import { type Candidate, chooseCandidates } from './candidates.js';
import { findMentions, linesAround } from './mentions.js';
import { queryOf } from './query.js';
import { Ranking } from './rank.js';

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

/** The most that the places in a stack trace, and the example of a test, take of the room. */
const TRACE_SHARE = 0.5;
const EXAMPLE_SHARE = 0.04;
/** For the heading around the name of a file, and the fence. */
const FRAME_TOKENS = 24;
/** A longer part is data or minified code. */
const MAX_PART_TOKENS = 2500;
/** A linter can name thousands of places, and no message has room for more. */
const MAX_MENTIONS = 100;
/** After this many parts that did not fit, the message is full. */
const MAX_MISSES = 10;

/** Fills `tokens` with the places that a stack trace names, an example of the project's tests, and the best parts. */
export async function findCode(project: Project, { goal, output, sent }: Clues, tokens: number): Promise<Attachments> {
  // A command lists many files that have nothing to do with a fault, but without lines.
  const mentions = [
    ...findMentions(goal, project.files),
    ...findMentions(output, project.files).filter(({ line }) => line !== undefined),
  ].slice(0, MAX_MENTIONS);
  const ranking = new Ranking(queryOf(goal, output));
  const named = new Set(mentions.map(({ file }) => file));
  const candidates = await chooseCandidates(project, ranking, { named, sent, tokens });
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

  const room = tokens - countTokens(OPENING);
  const packer = new Packer(candidates);
  packer.take(traced, room * TRACE_SHARE);
  packer.take(example, room * EXAMPLE_SHARE);
  packer.take(parts, room - packer.tokens);
  const order = [...new Set([...traced, ...parts].map(({ file }) => file))];
  return attach(
    order.flatMap((file) => candidates.get(file) ?? []),
    packer.taken,
    room,
  );
}

/** Takes excerpts as far as they fit. */
class Packer {
  readonly taken: Excerpt[] = [];
  /** An estimate that errs on the high side. */
  tokens = 0;
  readonly #candidates: Map<string, Candidate>;

  constructor(candidates: Map<string, Candidate>) {
    this.#candidates = candidates;
  }

  take(excerpts: Excerpt[], room: number): void {
    const limit = this.tokens + room;
    let misses = 0;
    for (const excerpt of excerpts) {
      const cost = this.#costOf(excerpt);
      if (cost > MAX_PART_TOKENS) continue;
      if (this.tokens + cost <= limit) {
        this.taken.push(excerpt);
        this.tokens += cost;
      } else if (++misses === MAX_MISSES) return;
    }
  }

  /** Only lines that are not taken yet cost anything, and an excerpt that touches another shares its heading. */
  #costOf({ file, from, to }: Excerpt): number {
    const { name = '', lines = [] } = this.#candidates.get(file) ?? {};
    const touched = this.taken.filter((each) => each.file === file && each.from <= to + 1 && each.to >= from - 1);
    const isNew = (line: number) => !touched.some((each) => each.from <= line && line <= each.to);
    const text = lines.slice(from - 1, to).filter((_, at) => isNew(from + at));
    return estimateTokens(`${text.join('\n')}\n`) + (touched.length > 0 ? 0 : estimateTokens(name) + FRAME_TOKENS);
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
