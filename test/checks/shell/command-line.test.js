import { expect, it } from 'vitest';
import { readCommandLine } from '../../../src/checks/shell/command-line.js';

const outline = (command) => readCommandLine(command).map(({ words, after }) => [...words, after].join(' '));

it('gives each simple command with the operator after it', () => {
  expect(outline('A=1 a "b; c" 2>&1 | d && (e; f) || g &\nh # i')).toEqual([
    'a b; c |',
    'd &&',
    'e ;',
    'f ||',
    'g &',
    'h ;',
  ]);
});

it('takes the body of a heredoc for text', () => {
  expect(outline('cat <<EOF\na | b\nEOF\nc')).toEqual(['cat ;', 'c ;']);
});

it('says where each command stands', () => {
  expect(readCommandLine('if ! a; then b "$(c)" > out; fi; sh -c d')).toMatchObject([
    { text: 'a', condition: true, negated: true },
    { text: 'b "$(c)" > out', condition: false, writes: ['out'] },
    { text: 'c', substituted: true },
    { text: 'sh -c d', inOtherShell: false },
    { text: 'd', inOtherShell: true },
  ]);
});
