import { describe } from 'vitest';
import { failed, judges } from './judges.js';

describe('a count for each', () => {
  judges('grep -n tax a.ts b.ts', [
    ['≥ 1 match each', 'a.ts:1:tax\nb.ts:4:tax', 'PASS'],
    ['≥ 1 match each', 'a.ts:1:tax\na.ts:4:tax', 'FAIL'],
    ['one match in each file', 'a.ts:1:tax\na.ts:2:tax\nb.ts:4:tax', 'FAIL'],
  ]);
  judges('grep -nE "tax|fee" a.ts', [
    ['one match each', '1:tax\n2:fee', 'PASS'],
    ['one match each', '1:tax\n2:tax', 'FAIL'],
  ]);
  judges('grep -nE "tax|fee" a.ts b.ts', [['one match each', 'a.ts:1:tax\nb.ts:2:fee', 'UNJUDGED']]);
  judges('grep -rn tax src/ lib/', [['a match in each file', 'src/a.ts:1:tax\nlib/b.ts:2:tax', 'UNJUDGED']]);
  judges('rg -c tax a.ts b.ts', [
    ['each > 0', 'a.ts:2\nb.ts:1', 'PASS'],
    ['each > 0', 'a.ts:2', 'FAIL'],
  ]);
  judges('grep -c tax a.ts b.ts', [['≥ 1', 'a.ts:2\nb.ts:0', 'UNJUDGED']]);
  judges('wc -l a.py b.py', [
    ['every file is below 100 lines', '99 a.py\n80 b.py\n179 total', 'PASS'],
    ['every file is below 100 lines', '100 a.py\n80 b.py\n180 total', 'FAIL'],
    ['under 100 lines', '99 a.py\n80 b.py\n179 total', 'UNJUDGED'],
  ]);
});

describe('comparisons', () => {
  judges('grep -c tax a.ts', [
    ['returns >= 3', '3', 'PASS'],
    ['fewer than 3', '3', 'FAIL'],
    ['2–4 matches', '4', 'PASS'],
    ['about 30 matches', '28', 'UNJUDGED'],
    ['returns 2', '3', 'FAIL'],
    ['≥ 2 (the import and its use)', '2', 'PASS'],
  ]);
  judges('jq length a.json', [
    ['a number > 0', '7', 'PASS'],
    ['at most 5', '7', 'FAIL'],
    ['at most 5', 'null', 'UNJUDGED'],
  ]);
});

describe('occurrences and lines', () => {
  judges('grep -n tax a.ts', [
    ['2 occurrences', '1:tax\n2:tax', 'PASS'],
    ['2 occurrences', '1:tax = tax + 1', 'PASS'],
    ['2 occurrences', '1:tax = tax + 1\n2:tax', 'UNJUDGED'],
    ['2 occurrences', '1:tax', 'FAIL'],
    ['2 matches', '1:tax = tax + 1\n2:tax', 'PASS'],
    ['2 matches', '1:tax = tax + 1', 'UNJUDGED'],
  ]);
  judges('grep -n "ta[xg]" a.ts', [
    ['2 occurrences', '1:tax\n2:tag', 'UNJUDGED'],
    ['at least 2 occurrences', '1:tax\n2:tag', 'PASS'],
  ]);
  judges('grep -i error build.log', [['no errors', failed(), 'PASS']]);
});

describe('changed files', () => {
  judges('git status --porcelain', [
    ['shows only `src/a.ts` modified', ' M src/a.ts', 'PASS'],
    ['shows only `src/a.ts` modified', ' M src/a.ts\n?? b.ts', 'UNJUDGED'],
    ['shows only `src/a.ts` modified', '', 'UNJUDGED'],
  ]);
  judges('git status', [['only a.ts and b.ts changed', 'Changes:\n\tmodified:   src/ab.ts\n\tb.ts', 'UNJUDGED']]);
  judges('git diff --name-only', [['only `a.ts` and `b.ts` changed', 'src/a.ts\nb.ts', 'PASS']]);
});

describe('a file that the command asks about', () => {
  judges('ls dist/a.js', [
    ['`dist/a.js` exists', 'dist/a.js', 'PASS'],
    ['`dist/a.js` exists', failed('', 2), 'FAIL'],
    ['`dist/b.js` exists', 'dist/a.js', 'UNJUDGED'],
  ]);
});

describe('matches in one place', () => {
  judges('grep -n tax src/a.ts', [
    ['2 matches in `a.ts`', '1:tax\n2:tax', 'PASS'],
    ['2 matches in `a.ts`', '1:tax', 'FAIL'],
    ['no matches in `lib/`', failed(), 'UNJUDGED'],
  ]);
  judges('grep -rn tax .', [
    ['one match in `src/a.ts`', './src/a.ts:1:tax', 'PASS'],
    ['one match in `src/a.ts`', './src/b.ts:1:tax', 'UNJUDGED'],
    ['no matches in `src/`', failed(), 'PASS'],
    ['no matches in `src/`', './docs/a.md:1:tax', 'UNJUDGED'],
    ['no matches in `src/`', './src/a.ts:1:tax', 'FAIL'],
  ]);
});
