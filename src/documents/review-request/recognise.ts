import type { Block } from '../markdown/block.js';
import { splitSections } from '../parts/sections.js';
import { findTitle } from '../parts/title.js';
import { type SectionName, sectionOf } from './vocabulary.js';

const WITH_TITLE: SectionName[] = ['stepResults'];
const WITHOUT_TITLE: SectionName[] = ['goal', 'stepResults', 'diff', 'verification'];

/** Whether these blocks are a Code Review Request, whatever verdict or plan they hold as well. */
export function isReviewRequest(blocks: Block[]): boolean {
  const needed = findTitle(blocks)?.kind === 'review-request' ? WITH_TITLE : WITHOUT_TITLE;
  const names = new Set(splitSections(blocks, sectionOf).map(({ name }) => name));
  return needed.every((name) => names.has(name));
}
