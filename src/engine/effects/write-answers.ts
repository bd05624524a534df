import { buildAnswers } from '../../ask/answers.js';
import { type CommandResult, runCommands } from '../../ask/commands/run-commands.js';
import { UNREAD_REQUEST } from '../../documents/questions/unread.js';
import { readConfig } from '../../run/config/config.js';
import type { EffectOf, Result } from '../../run/decide/decision.js';
import type { Notice } from '../../run/notices/notice.js';
import { phaseOf } from '../../run/progress/phase.js';
import { saveStateFile } from '../../run/store/state-directory.js';
import { MESSAGES } from '../../workspace/state-files.js';
import type { Session } from '../session.js';

/** Runs the commands that are allowed, and saves the reply to the architect's questions. */
export async function writeAnswers(
  session: Session,
  { questions, answers, toRun, diagnostics }: EffectOf<'write-answers'>,
): Promise<Result> {
  const closing = phaseOf(session.state) === 'in_review' ? 'verdict' : 'plan';
  const ran = toRun.length > 0 ? await run(session, toRun) : [];
  const unread = diagnostics.filter(({ ruleId }) => ruleId === UNREAD_REQUEST).map(({ message }) => message);
  const reply = { cwd: session.root, onlyIn: session.options.onlyIn, closing, ran, unread } as const;
  const { markdown, attached, refused } = await buildAnswers(questions, answers, reply);
  await saveStateFile(session.root, MESSAGES.answers, markdown);
  return {
    notices: [
      ...ran.map(({ command, ending, changed }): Notice => ({ kind: 'command-ran', command, ending, changed })),
      ...attached.map((path): Notice => ({ kind: 'file-attached', path })),
      ...refused.map(({ path, reason }): Notice => ({ kind: 'file-not-sent', path, reason })),
    ],
  };
}

/** At the root, and with the open run's settings, as its checks would. */
async function run({ root, state, options }: Session, commands: string[]): Promise<CommandResult[]> {
  const { timeout, shell, env } = state?.ended === null ? state.settings : await readConfig(root);
  return runCommands(commands, { cwd: root, timeout: options.timeout ?? timeout, shell, env, signal: options.signal });
}
