// Every name here is a promise to programs that import it. Add to these lists; never take from them.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/repository.js';

const words = (text) => text.trim().split(/\s+/).sort();
const read = (name) => fs.readFileSync(path.join(PROJECT, name), 'utf8');

const DOCUMENTS = `
  parseDocument parsePlan parseReviewReply parseReviewRequest validateDocument resolveEdits renderEdits
  renderDocument renderPlan renderReviewReply renderReviewRequest
  checkSchema documentSchema planSchema questionsSchema reviewReplySchema reviewRequestSchema stepSchema
  workPacketSchema workResultSchema PlanrelayError`;
const RUNS =
  'abortRun applyPlan createAgentExecutor initProject readConfig askArchitect buildReview drivePlan judgeCheck loadMessage nextStep readDiff readStatus runCheck runPlan summarizeRun undoRun';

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

test('the manual names every exported value', () => {
  const manual = read('docs/api.md');
  expect(words(`${DOCUMENTS} ${RUNS}`).filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});
