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

const LINK_CONSTRUCTS = ['htmlText', 'labelStartLink', 'labelEnd'];

/** Blocks and lists. */
export const parseMarkdown = createParser(DISABLED_CONSTRUCTS);

/** Also links and tags, for one short line. Backticks stay in the text. */
export const parseLinks = createParser([
  ...DISABLED_CONSTRUCTS.filter((name) => !LINK_CONSTRUCTS.includes(name)),
  'codeText',
]);

function createParser(disabled: string[]): (markdown: string) => Root {
  let processor: Processor<Root> | undefined;
  return (markdown) => {
    processor ??= unified()
      .use(remarkParse)
      .data('micromarkExtensions', [{ disable: { null: disabled } }]);
    return processor.parse(markdown);
  };
}
