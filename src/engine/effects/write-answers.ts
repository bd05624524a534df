import { buildAnswers } from '../../ask/answers.js';
import type { EffectOf, Result } from '../../run/decide/decision.js';
import type { Notice } from '../../run/notices/notice.js';
import { phaseOf } from '../../run/progress/phase.js';
import { saveStateFile } from '../../run/store/state-directory.js';
import { MESSAGES } from '../../workspace/state-files.js';
import type { Session } from '../session.js';

/** Saves the reply to the architect's questions. */
export async function writeAnswers(
  session: Session,
  { questions, answers }: EffectOf<'write-answers'>,
): Promise<Result> {
  const closing = phaseOf(session.state) === 'in_review' ? 'verdict' : 'plan';
  const { markdown, attached, refused } = await buildAnswers(questions, answers, { cwd: session.root, closing });
  await saveStateFile(session.root, MESSAGES.answers, markdown);
  return {
    notices: [
      ...attached.map((path): Notice => ({ kind: 'file-attached', path })),
      ...refused.map(({ path, reason }): Notice => ({ kind: 'file-not-sent', path, reason })),
    ],
  };
}
