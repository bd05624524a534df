import type { Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item';
import { gfmTable } from 'micromark-extension-gfm-table';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import remarkParse from 'remark-parse';
import { type Processor, unified } from 'unified';

/**
 * These constructs change text (`__init__` to `init`), swallow headings (`<T>`), or take quadratic time.
 * Fences are paired before remark sees the text, since a paste breaks their nesting.
 */
const DISABLED_CONSTRUCTS = [
  ...['attention', 'autolink', 'characterEscape', 'characterReference', 'codeFenced', 'codeIndented', 'definition'],
  ...['hardBreakEscape', 'htmlFlow', 'htmlText', 'labelStartImage', 'labelStartLink', 'labelEnd', 'setextUnderline'],
];
const DELIMITER_ROW = /\|[ \t]*:?-|-:?[ \t]*\|/;
const LINK_CONSTRUCTS = ['htmlText', 'labelStartLink', 'labelEnd'];

const parseWithTables = createParser(DISABLED_CONSTRUCTS, true);
const parseWithoutTables = createParser(DISABLED_CONSTRUCTS);

/** Headings, lists, task lists, quotes, tables and code spans. */
export function parseMarkdown(markdown: string): Root {
  // With tables, remark reads every line once more, as the head of one.
  return DELIMITER_ROW.test(markdown) ? parseWithTables(markdown) : parseWithoutTables(markdown);
}

/** Also links and tags, for one short line. Backticks stay in the text. */
export const parseLinks = createParser([
  ...DISABLED_CONSTRUCTS.filter((name) => !LINK_CONSTRUCTS.includes(name)),
  'codeText',
]);

function createParser(disabled: string[], hasTables = false): (markdown: string) => Root {
  let processor: Processor<Root> | undefined;
  return (markdown) => {
    processor ??= unified()
      .use(remarkParse)
      .data('micromarkExtensions', [{ disable: { null: disabled } }, gfmTaskListItem(), hasTables ? gfmTable() : {}])
      .data('fromMarkdownExtensions', [gfmTaskListItemFromMarkdown(), gfmTableFromMarkdown()]);
    return processor.parse(markdown);
  };
}
