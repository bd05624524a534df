import type { Root } from 'mdast';
import remarkParse from 'remark-parse';
import { type Processor, unified } from 'unified';

/** These constructs change text (`__init__` to `init`), swallow headings (`<T>`), or take quadratic time. */
const DISABLED_CONSTRUCTS = [
  'attention',
  'autolink',
  'characterEscape',
  'characterReference',
  'codeIndented',
  'definition',
  'hardBreakEscape',
  'htmlFlow',
  'htmlText',
  'labelStartImage',
  'labelStartLink',
  'labelEnd',
  'setextUnderline',
];

let processor: Processor<Root> | undefined;

export function parseMarkdown(markdown: string): Root {
  processor ??= unified()
    .use(remarkParse)
    .data('micromarkExtensions', [{ disable: { null: DISABLED_CONSTRUCTS } }]);
  return processor.parse(markdown);
}
