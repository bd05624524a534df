import { expect, test } from 'vitest';
import { formatDiagnostics } from '../../../src/hosts/cli/diagnostics.js';

function show(text, line, column, { end = [line, column], ...options } = {}) {
  const [endLine, endColumn] = end;
  const diagnostic = {
    ruleId: 'rule',
    severity: 'error',
    message: 'Wrong.',
    hint: 'Write:\n::x::',
    line,
    column,
    endLine,
    endColumn,
  };
  return formatDiagnostics('a.md', text, [diagnostic], options).split('\n');
}

test('the caret stands under the column, after wide characters and tabs', () => {
  expect(show('one\r\n\t오류를 적절히', 2, 6).slice(1, 3)).toEqual(['> 2 |  오류를 적절히', '    |         ^']);
  expect(show('오류를오류를x', 1, 7)[2]).toBe(`    | ${' '.repeat(12)}^`);
});

test('carets cover the range in cells, or the rest of its first line', () => {
  expect(show('a 오류 b', 1, 3, { end: [1, 5] })[2]).toBe('    |   ^^^^');
  expect(show('a bcd\ne', 1, 3, { end: [2, 2] })[2]).toBe('    |   ^^^');
});

test('a long line is cut on both sides of the column', () => {
  const [, source, caret] = show(`${'a'.repeat(5000)}X${'b'.repeat(5000)}`, 1, 5001);
  expect(source).toBe(`> 1 | …${'a'.repeat(60)}X${'b'.repeat(49)}…`);
  expect(caret.indexOf('^')).toBe(source.indexOf('X'));
});

test('a blank line is not shown, and each line of a hint is indented and inert', () => {
  expect(show('', 1, 1)).toEqual(['a.md:1:1: error: Wrong. [rule]', '  hint: Write:', '        : :x::']);
});

test('only the severity is coloured, and only on request', () => {
  expect(show('', 1, 1, { colour: true })[0]).toBe('a.md:1:1: \u001b[31merror\u001b[39m: Wrong. [rule]');
});
