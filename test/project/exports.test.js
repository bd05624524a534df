// Every name here is a promise to programs that import it. Add to these lists; never take from them.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT, saved } from '../support/repository.js';

const words = (text) => text.trim().split(/\s+/).sort();
const read = (name) => fs.readFileSync(path.join(PROJECT, name), 'utf8');

const DOCUMENTS = `
  parseDocument parsePlan parseReviewReply parseReviewRequest validateDocument resolveEdits renderEdits
  renderDocument renderPlan renderReviewReply renderReviewRequest
  checkSchema documentSchema planSchema questionsSchema reviewReplySchema reviewRequestSchema stepSchema
  workPacketSchema workResultSchema PlanrelayError`;
const RUNS =
  'abortRun applyPlan createAgentExecutor initProject readConfig askArchitect buildReview drivePlan judgeCheck loadMessage nextStep readDiff readStatus reviewBranch runCheck runLoop runPlan summarizeRun undoRun';

test.each([
  ['planrelay', `${DOCUMENTS} ${RUNS}`],
  ['planrelay/documents', DOCUMENTS],
  ['planrelay/remark', 'default'],
  ['planrelay/cli', 'main'],
])('%s exports these values', async (entry, names) => {
  expect(Object.keys(await import(entry)).sort()).toEqual(words(names));
});

test.each([
  [
    'documents',
    `Check Diagnostic ErrorCode LintProblem LintRule ParseOptions ParseResult Plan PlanPositions ProtocolDocument Questions ResolvedEdits ReviewReply ReviewRequest Step
     CheckStatus StepResult WorkPacket WorkResult`,
  ],
  [
    'index',
    `AgentChoice Config ExecutorAnswer ExecutorContext InitOptions InitReport InstalledFile InstallOutcome RunCheckOptions
     CheckJudgement CommandResult JudgeCheckOptions
     AskOptions AskReport Refusal CheckResult DriveOptions DriveReport Executor LoadOptions NextOptions ProgressEvent ReviewOptions ReviewReport
     ApplyOptions ApplyReport Action ActionData ActionReason AgentOptions CheckRecord Halt HaltCause MaybeReviewReport Obstacle Phase PlanOptions
     Proof Risk StatusReport Summary SummaryOptions Tally Work WrittenReview RunOptions RunPlanOptions RunReport UndoOptions`,
  ],
])('%s.d.ts exports these types', (entry, names) => {
  const listed = read(`dist/${entry}.d.ts`).match(/^export \{(.*)\}/m)[1];
  expect(listed.match(/\w+(?=,|\s*$)/g)).toEqual(expect.arrayContaining(words(names)));
});

/** The types that an entry's functions and the fields of its interfaces name, but that it does not export. */
function findUnexported(entry) {
  const exported = read(entry)
    .match(/^export \{(.*)\}/m)[1]
    .match(/\w+/g);
  const chunks = fs.readdirSync(path.join(PROJECT, 'dist/lib')).filter((name) => name.endsWith('.d.ts'));
  const source = [entry, ...chunks.map((name) => `dist/lib/${name}`)]
    .map(read)
    .join('\n')
    .replace(/\/\*\*.*?\*\//gs, '');
  const declarations = [...source.matchAll(/^(interface|type|declare \w+) ([\w$]+)(.*)((?:\n[ }].*)*)/gm)];
  const types = declarations.filter(([, kind]) => !kind.startsWith('declare')).map(([, , name]) => name);
  const named = declarations.flatMap(([, kind, name, head, body]) => {
    // A lazy call is a constant with the type of its function, which the bundler renames.
    const isFunction = kind === 'declare function' && exported.includes(name.replace(/\$\d+$/, ''));
    if (isFunction) return `${head}${body}`.match(/[\w$]+/g);
    return kind === 'interface' && exported.includes(name) ? (body.match(/[\w$]+/g) ?? []) : [];
  });
  expect(named).toContain('ParseOptions');
  return [...new Set(named)].filter((name) => types.includes(name) && !exported.includes(name));
}

test.each(['dist/index.d.ts', 'dist/documents.d.ts'])('%s exports every type that a signature names', (entry) => {
  expect(findUnexported(entry)).toEqual([]);
});

test('the dependencies are what the built package imports, and the six that it is built on', () => {
  const files = fs.readdirSync(path.join(PROJECT, 'dist'), { recursive: true });
  const built = files.filter((name) => /\.(?:js|d\.ts)$/.test(name)).map((name) => read(`dist/${name}`));
  const { dependencies, devDependencies } = JSON.parse(read('package.json'));
  const isImported = (name) => {
    const imported = new RegExp(`(?:from ?|import\\()["\`]${name.replace('@types/', '')}["\`/]`);
    return built.some((text) => imported.test(text));
  };
  const six = words('unified remark-parse remark-stringify mdast-util-to-string zod simple-git');
  const needed = Object.keys({ ...dependencies, ...devDependencies }).filter(
    (name) => six.includes(name) || (name !== '@types/cross-spawn' && isImported(name)),
  );
  expect(Object.keys(dependencies)).toEqual(needed);
});

test('the manual names every exported value', () => {
  const manual = read('docs/api.md');
  expect(words(`${DOCUMENTS} ${RUNS}`).filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});

test("an action's type tells TypeScript what comes with it", () => {
  const program = `
    import { runLoop } from ${JSON.stringify(path.join(PROJECT, 'dist/index.js'))};
    const { action } = await runLoop('Count', { architect: async (message) => message });
    if (action.type === 'send_review') [action.markdown.trim(), action.message.trim(), ...action.attachments];
    if (action.type === 'execute_step' || action.type === 'repair_step') action.work.title.trim();
    if (action.type === 'approve_plan') action.risks.map(({ command }) => command);
    if (action.type === 'answer_questions') action.questions.map(({ question }) => question);
    // @ts-expect-error
    action.markdown.trim();`;
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
  const compiler = path.join(PROJECT, 'node_modules/.bin/tsc');
  expect(spawnSync(compiler, [...flags, saved(program, 'user.mts')], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
});
