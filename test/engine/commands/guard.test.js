import { expect, test } from 'vitest';
import { buildReview, loadMessage, nextStep } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { loaded, planText } from '../../support/runs.js';

test("a fix plan may remove the ignored file that a check made, but not the person's", async () => {
  const repo = await loaded([[[], 'echo a > made.db']], undefined, repository({ '.gitignore': '*.db\n' }));
  await repo.call(nextStep);
  await repo.call(buildReview);
  repo.write('own.db', 'mine');
  const waiting = await repo.load(planText([[[], 'rm *.db']]));
  expect(waiting.risks[0].reason).toContain('removes own.db');
  expect((await repo.load(planText([[[], 'rm made.db']]))).action.type).toBe('execute_step');
});

test('a step that lists a live hook waits for the person', async () => {
  const repo = repository({ 'hooks/pre-commit': 'true\n' });
  repo.git('config', 'core.hooksPath', 'hooks');
  const { action, risks } = await loadMessage(planText([[['hooks/pre-commit'], 'true']]), { cwd: repo.root });
  expect(action.type).toBe('approve_plan');
  expect(risks).toEqual([{ command: 'edit hooks/pre-commit', reason: 'git runs it as a hook' }]);
});
