import type { Block } from '../../markdown/block.js';
import { reports } from './hedges.js';

const THINKING_TAG = /^<(\/?)think(?:ing)?>/;

/** The blocks of a reply, with those marked as quoted that are a model's reasoning or the content of a quoted file. */
export function markQuotations(blocks: Block[]): Block[] {
  let isThinking = false;
  let isReported = false;
  return blocks.map((block, at) => {
    const tag = block.kind === 'text' ? THINKING_TAG.exec(block.text) : null;
    if (tag) isThinking = tag[1] === '' && !block.text.includes('</think');
    else if (block.text.endsWith('</think>')) isThinking = false;
    // A fence that may hold a document is read as two rules around its content.
    if (block.kind === 'rule') isReported = reports(blocks[at - 1]?.text ?? '');
    return isThinking || isReported ? { ...block, quoted: true } : block;
  });
}
