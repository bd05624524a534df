import { expect, test } from 'vitest';
import { ANSWER_FORM } from '../../../src/documents/work-packet/instructions.js';
import { renderWorkPacket } from '../../../src/documents/work-packet/render.js';
import { parseWorkResult } from '../../../src/documents/work-result/parse.js';
import { problems } from '../fixtures.js';
import { PACKET } from '../work-packet/packet.js';

const ECHO = renderWorkPacket(PACKET);
const ANSWER = `Status: blocked
Summary: The file is missing.
Files changed: src/a.js, src/b.js
Validation run and results: \`npm test\` failed
Unresolved risks: none
Decision requested: none
`;
const RESULT = {
  status: 'blocked',
  summary: 'The file is missing.',
  filesChanged: ['src/a.js', 'src/b.js'],
  validation: '`npm test` failed',
  risks: '',
  decisionRequested: '',
};

test.each([
  ['alone', ANSWER],
  ['between chatter', `Let me look.\nSummary: of the code\n${ANSWER}\nAnything else?\n`],
  ['after an echo of the packet', ECHO + ANSWER],
  ['before an echo of the packet', ANSWER + ECHO],
  ['after a draft', `Status: complete\nSummary: All done.\nWait, it is not.\n${ANSWER}`],
  ['after a draft with a title', `# Work Result\nStatus: complete\nUnresolved risks: some\n\n# Work Result\n${ANSWER}`],
  ['after a fence that is never closed', `\`\`\`js\nconst a = 1;\n${ANSWER}`],
  ['after a megabyte of logs', `${'- - - - building\n'.repeat(70_000)}${ANSWER}`],
  ['in a fence', `Done.\n\`\`\`text\n# Work Result\n\n${ANSWER}\`\`\`\nTokens: 12k sent\n`],
  ['in colour, with CRLF', `\u001b[1m${ANSWER.replaceAll('\n', '\u001b[0m\r\n')}`],
  ['with bold labels in a list', ANSWER.replace(/^([^:\n]+):/gm, '- **$1:**')],
  ['with headings', ANSWER.replace(/^([^:\n]+): /gm, '## $1\n\n')],
  ['with its summary first', ANSWER.replace(/(.*\n)(.*\n)/, '## Work result\n$2$1')],
])('finds the result %s', (_name, output) => {
  expect(parseWorkResult(output)).toEqual({ ok: true, value: RESULT, diagnostics: [] });
});

test.each([
  ['the packet', ECHO],
  ['the packet with a prefix on each line', ECHO.replace(/^/gm, '> ')],
  ['the start of the packet', ECHO.slice(0, ECHO.indexOf('## Objective'))],
  ['the unfilled form', ANSWER_FORM],
  ['talk', 'I set the status: complete is what I hope for.'],
  ['JSON', '{\n"status": "complete"\n}'],
  ['nothing', ''],
])('%s is no result', (_name, output) => {
  expect(problems(parseWorkResult(output))).toEqual([expect.stringContaining('error missing-status')]);
});

test.each([
  ['**Status:** ✅ Complete', 'complete'],
  ['Status: `needs_decision`', 'needs_decision'],
  ['Status: not complete', 'blocked'],
  ['상태: 완료', 'complete'],
])('%j alone is %s, and the rest is empty', (line, status) => {
  const empty = { summary: '', filesChanged: null, validation: '', risks: '', decisionRequested: '' };
  expect(parseWorkResult(line).value).toEqual({ status, ...empty });
});

test('a warning is placed in the whole output', () => {
  expect(problems(parseWorkResult('one\ntwo\nStatus: needs decision'))).toEqual(['3:1 warning missing-decision']);
});

test.each(['', '# Work Result\n'])('a status inside a field is its text, under %j', (title) => {
  const output = `${title}- Status: blocked\n- Summary: It prints\n  Status: done\n- Risks: None.\n  But it is slow.`;
  expect(parseWorkResult(output).value).toMatchObject({
    status: 'blocked',
    summary: 'It prints\nStatus: done',
    risks: 'None.\nBut it is slow.',
  });
});
