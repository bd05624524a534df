import { html } from 'diff2html';
import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Raw } from 'mdast-util-to-hast';
import { countOf } from '../../run/notices/wordings.js';
import { printable, printableLine } from '../../text/printable.js';
import { type FilePatch, parsePatch, pathOf } from '../../workspace/git/read-patch.js';
import type { Unnoticed } from '../proof/proof.js';

/** A browser is slow with more, and nobody reads it. */
const MAX_FILE_CHARACTERS = 200_000;
const MAX_PAGE_CHARACTERS = 3_000_000;
/** With more files, only those with a marked line start open. */
const MOST_OPEN = 20;
const FILE_START = /^(?=diff --git )/m;
/** diff2html escapes the patch's own text, so only the template below can write this. */
const ROW_END = /<!--(\d*)-->/g;

/** A fraction of the markup that diff2html has by default, with a place for a note under each row. */
const TEMPLATES = {
  'generic-wrapper': '{{{content}}}',
  'generic-empty-diff': '',
  'generic-block-header': '<tr class="hunk"><td></td><td></td><td>{{{blockHeader}}}</td></tr>',
  'generic-line':
    '<tr class="{{type}}"><td>{{line.oldNumber}}</td><td>{{line.newNumber}}</td><td><i>{{{prefix}}}</i>{{{content}}}</td></tr><!--{{line.newNumber}}-->',
  'line-by-line-file-diff': '<table class="diff">{{{diffs}}}</table>',
};

/** One box for each file of a masked patch, with a note under each line that no check notices. */
export function drawDiff(patch: string, unnoticed: Unnoticed[]): Element[] {
  const pieces = patch.split(FILE_START).filter((piece) => piece !== '');
  let room = MAX_PAGE_CHARACTERS;
  return pieces.flatMap((piece) =>
    parsePatch(piece).map((file) => {
      const marks = unnoticed.filter(({ path }) => path === file.to);
      const fits = piece.length <= Math.min(room, MAX_FILE_CHARACTERS);
      if (fits) room -= piece.length;
      return h('details.file', { open: pieces.length <= MOST_OPEN || marks.length > 0 }, [
        drawHeading(file, marks),
        fits ? drawRows(piece, file, marks) : h('p', 'Too large for this page. `planrelay diff` prints it.'),
      ]);
    }),
  );
}

function drawHeading(file: FilePatch, marks: Unnoticed[]): Element {
  const rows = file.hunks.flat();
  const count = (wanted: string) => rows.filter(({ mark }) => mark === wanted).length;
  return h('summary', [
    h('code', printableLine(pathOf(file))),
    h('span.quiet', ` ${describeKind(file)} `),
    h('span.good', `+${count('+')} `),
    h('span.bad', `−${count('-')} `),
    marks.length > 0 ? h('span.tag.unsure', `${countOf(marks.length, 'line')} unnoticed`) : null,
  ]);
}

function describeKind({ from, to }: FilePatch): string {
  if (from === null) return 'new';
  if (to === null) return 'deleted';
  return from === to ? '' : `renamed from ${printableLine(from)}`;
}

function drawRows(piece: string, { hunks, isSame }: FilePatch, marks: Unnoticed[]): Element | Raw {
  if (hunks.length === 0) return h('p', isSame ? 'No line changed.' : 'It is binary or empty, or its mode changed.');
  const table = html(printable(piece), { drawFileList: false, matching: 'lines', rawTemplates: TEMPLATES });
  const value = table.replace(ROW_END, (_end, number) => {
    const mark = marks.find(({ line }) => line === Number(number));
    return mark
      ? `<tr class="unnoticed"><td></td><td></td><td>↑ The checks still pass with this ${mark.change}.</td></tr>`
      : '';
  });
  return { type: 'raw', value };
}
