import type { Block } from '../../markdown/block.js';
import { reports } from './hedges.js';

const THINKING_TAG = /^<(\/?)think(?:ing)?>/;

/** Marks a model's reasoning, and a file that it shows, as quoted: neither is what the reviewer says. */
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
