import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { findSettingsRisks } from '../../checks/guard/risk.js';
import { validateDocument } from '../../documents/lint/validate.js';
import { renderPlan } from '../../documents/plan/render.js';
import { type Plan, planSchema } from '../../documents/plan/schema.js';
import { planIn } from '../../documents/plan-of-message.js';
import { PlanrelayError, unlessMissing } from '../../errors.js';
import { readConfig } from '../../run/config/config.js';
import { configInForce } from '../../run/config/config-in-force.js';
import { documentOptionsOf } from '../../run/config/document-options.js';
import type { Message } from '../../run/decide/request.js';
import { readOpenRun } from '../../run/store/open-run.js';
import { hasOtherRequest } from '../../run/store/other-request.js';
import { statePath } from '../../run/store/state-directory.js';
import type { Repository } from '../../workspace/git/repository.js';
import { FILES, MESSAGES } from '../../workspace/state-files.js';
import type { PlanOptions } from '../options.js';
import { findReadsBeyond } from './beyond-folder.js';
import { findMessageFile } from './message-file.js';
import { risksIn, risksOf } from './risks.js';

const WHITE_SPACE = /\s+/g;

/** A plan that is given as a value is read like any other, so that the same rules refuse it. */
export function textOfMessage(input: string | Plan): string {
  if (typeof input !== 'string' && !planSchema.safeParse(input).success) {
    throw new PlanrelayError('USAGE', `expected markdown or a Plan${describeFault(input)}`, {
      hint: "give the document's text, or the `value` that parsePlan returned",
    });
  }
  return typeof input === 'string' ? input : renderPlan(input);
}

export async function readMessage(
  repository: Repository,
  input: string | Plan,
  options: PlanOptions,
): Promise<Message> {
  const { root } = repository;
  const text = textOfMessage(input);
  const config = await configInForce(await readOpenRun(root), root);
  const documentOptions = documentOptionsOf(config);
  // Loading holds the edits against the real files instead.
  const result = validateDocument(text, {
    ...documentOptions,
    lint: { ...documentOptions.lint, 'broken-edit': 'off' },
  });
  const document = result.ok ? result.value : undefined;
  const plan = planIn(document);
  return {
    text,
    kind: result.ok ? result.value.kind : result.kind,
    document,
    diagnostics: result.diagnostics,
    unreadChecks: result.diagnostics.filter(({ ruleId }) => ruleId === 'unread-check').length,
    digest: createHash('sha256')
      .update(JSON.stringify(document ?? text))
      .digest('hex'),
    file: await findMessageFile(root, options),
    followsOtherRequest: hasOtherRequest(root),
    isOwn: await isOwnMessage(root, text),
    settingsRisks: findSettingsRisks(config),
    risks: await (plan ? risksOf(repository, plan, options) : risksOfQuestions(document, root, options)),
  };
}

/** A plan that planrelay made. No lint rule applies to it, but its commands pass the guard as any do. */
export async function messageOfOwnPlan(repository: Repository, plan: Plan, options: PlanOptions): Promise<Message> {
  return {
    ...{ text: renderPlan(plan), kind: 'plan', document: { kind: 'plan', value: plan }, digest: '', file: null },
    ...{ diagnostics: [], unreadChecks: 0, followsOtherRequest: false, isOwn: false },
    settingsRisks: findSettingsRisks(await readConfig(repository.root)),
    risks: await risksOf(repository, plan, options),
  };
}

/** Whether the text is one that planrelay wrote for the chat. It may quote a plan, which is not one to run. */
export async function isOwnMessage(root: string, text: string): Promise<boolean> {
  const names = [FILES.review, ...Object.values(MESSAGES)];
  const own = await Promise.all(names.map((name) => readFile(statePath(root, name), 'utf8').catch(unlessMissing)));
  return own.some((each) => each?.replace(WHITE_SPACE, '') === text.replace(WHITE_SPACE, ''));
}

async function risksOfQuestions(
  document: Message['document'],
  root: string,
  { onlyIn }: PlanOptions,
): Promise<Message['risks']> {
  const commands = document?.kind === 'questions' ? document.value.commands : undefined;
  return commands ? [...(await risksIn(commands, root)), ...findReadsBeyond(onlyIn, commands)] : [];
}

function describeFault(input: unknown): string {
  const [issue] = planSchema.safeParse(input).error?.issues ?? [];
  return issue?.path.length ? `, but \`${issue.path.join('.')}\` is wrong: ${issue.message}` : '';
}
