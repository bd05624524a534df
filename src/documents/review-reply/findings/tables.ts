import type { Block } from '../../markdown/block.js';
import { blankCode } from '../../markdown/inline.js';
import { stripEmphasis } from '../../markdown/label.js';
import { isTableBorder, readCells, unwrapCode } from '../../parts/read-values.js';
import type { Finding } from '../schema.js';
import { findFieldWords, findingFieldOf, findSeverities } from '../vocabulary.js';
import { countsNothing } from './closed.js';

/** The parts of a finding as they were written. */
export type Fields = Partial<Record<keyof Finding, string>>;

type Columns = (keyof Finding | undefined)[];

const WITHOUT_HEADER: Columns = ['severity', 'location', 'evidence', 'fix'];
const NUMBER = /^#?\d{1,3}\.?$/;
const LINE_BREAK_TAG = /<br ?\/?>/g;
const MAX_HEAD_LENGTH = 40;

/** Rewrites a table with a row for each field, `| Severity | HIGH |`, as the lines `Severity: HIGH`. */
export function unfoldTables(blocks: Block[]): Block[] {
  const isField = (block: Block | undefined) => {
    const [name = '', value, more] = (block && cellsOf(block)) ?? [];
    return value !== undefined && more === undefined && findingFieldOf(name) && !findingFieldOf(value);
  };
  const isBorder = (row: Block | undefined) => row !== undefined && isTableBorder(row.text);
  return blocks.flatMap((block, at) => {
    const cells = cellsOf(block);
    if (cells?.length !== 2) return [block];
    if (isBorder(block)) return isField(blocks[at + 1]) ? [] : [block];
    if (!isField(block)) return isBorder(blocks[at + 1]) && isField(blocks[at + 2]) ? [] : [block];
    const text = cells.map(stripEmphasis).join(': ');
    return [
      { ...block, text, blanked: blankCode(text), offset: 0, lines: block.lines.map((line) => ({ ...line, text })) },
    ];
  });
}

/** Each row of a table, with its fields if the table is one of findings. */
export function readTables(blocks: Block[]): Map<Block, Fields | undefined> {
  const rows = new Map<Block, Fields | undefined>();
  let columns: Columns | undefined;
  for (const block of blocks) {
    const bordered = cellsOf(block);
    const cells = bordered ?? (block.text.includes(' | ') ? cellsOf({ ...block, text: `|${block.text}|` }) : undefined);
    const header = cells && !columns ? readHeader(cells) : undefined;
    if (!cells || !(columns || header || (bordered && block.text.startsWith('|')))) {
      columns = undefined;
      continue;
    }
    columns ??= header ?? (isRated(cells[0]) && !isRated(cells[1]) ? WITHOUT_HEADER : []);
    rows.set(block, header ? undefined : readRow(cells, columns));
  }
  return rows;
}

function cellsOf(block: Block): string[] | undefined {
  return block.kind === 'text' && !block.quoted && !block.marker ? readCells(block.text) : undefined;
}

function isRated(cell = ''): boolean {
  return findSeverities(cell)[0]?.exact === true;
}

/** The field in each column, if these cells head a table of findings. */
function readHeader(cells: string[]): Columns | undefined {
  if (cells.some((cell) => cell.length > MAX_HEAD_LENGTH || isRated(cell))) return undefined;
  const names = cells.map((cell) => findingFieldOf(cell) ?? findFieldWords(cell).at(-1)?.meaning);
  return names.includes('severity') ? names : undefined;
}

function readRow(cells: string[], columns: Columns): Fields | undefined {
  const fields: Fields = {};
  for (const [at, name] of columns.entries()) {
    const cell = stripEmphasis(cells[at] ?? '')
      .replace(LINE_BREAK_TAG, '\n')
      .replaceAll('\\|', '|');
    if (name && !NUMBER.test(cell)) fields[name] = [fields[name], cell].filter(Boolean).join('\n');
  }
  const { severity = '', location, evidence = '' } = fields;
  const saysSomething = [location ?? '', evidence].some((text) => text !== '' && !countsNothing(text));
  if (!saysSomething || isTableBorder(severity)) return undefined;
  return location === undefined ? fields : { ...fields, location: unwrapCode(location) };
}
