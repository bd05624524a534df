import type { SecretLintRuleContext } from '@secretlint/types';
import type { SecretSpan } from '../secret-spans.js';

const RULE_PREFIX = '@secretlint/secretlint-rule-';

const SKIPPED_RULES = new Set([
  // It obeys `secretlint-disable` comments, which whoever wrote the text controls.
  'filter-comments',
  // These report a whole URL or key block and the code around it. Our own finders mask just the secret part.
  'basicauth',
  'database-connection-string',
  'privatekey',
]);

/** The part of a rule's handler that scanning text needs. */
interface Scanner {
  file?(source: { content: string; ext: string }): unknown;
}

let preset: Promise<typeof import('@secretlint/secretlint-rule-preset-recommend')> | undefined;

/**
 * Runs the scanners of secretlint's recommended preset.
 * They are called directly because secretlint's core keeps a profile of every scan and slows down with each.
 */
export async function findWithSecretlint(text: string): Promise<SecretSpan[]> {
  preset ??= import('@secretlint/secretlint-rule-preset-recommend');
  const spans: SecretSpan[] = [];
  for (const rule of (await preset).rules) {
    const name = rule.meta.id.replace(RULE_PREFIX, '');
    if (SKIPPED_RULES.has(name)) continue;
    const scanner: Scanner = rule.create(collectInto(spans, text, `${name} credential`), {});
    await scanner.file?.({ content: text, ext: '' });
  }
  return spans;
}

function collectInto(spans: SecretSpan[], text: string, label: string): SecretLintRuleContext {
  return {
    sharedOptions: {},
    createTranslator: () => (messageId, data) => ({ message: '', messageId: String(messageId), data }),
    ignore: () => {},
    report({ range: [from, to], message }) {
      // The AWS rule's range has the secret's length but starts at the name before it.
      const key: unknown = message.data?.KEY;
      const start = typeof key === 'string' ? Math.max(from, text.indexOf(key, from)) : from;
      spans.push({ start, end: start + to - from, label });
    },
  };
}
