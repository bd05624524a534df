import type { Log, Result } from 'sarif';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Diagnostic } from '../../../documents/diagnostic.js';
import { pathInCheckout } from '../workflow-commands.js';
import type { Survey } from './validate-files.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const BRACE = /[{}]/g;

/** The survey as a SARIF 2.1.0 log. A path that could not be read is a failure of the run, and no result. */
export function toSarif({ files, unreadable }: Survey): Log {
  const results = files.flatMap(({ file, diagnostics }) => diagnostics.map((diagnostic) => toResult(file, diagnostic)));
  const ruleIds = new Set(files.flatMap(({ diagnostics }) => diagnostics.map(({ ruleId }) => ruleId)));
  const rules = [...ruleIds].sort().map((id) => ({ id, shortDescription: { text: id } }));
  const failures = unreadable.map(({ message }) => message);
  if (files.length === 0 && failures.length === 0) failures.push('Found no document.');
  const invocation = {
    executionSuccessful: failures.length === 0,
    toolExecutionNotifications: failures.map((text) => ({ level: 'error' as const, message: toMessage(text) })),
  };
  const tool = { driver: { name: 'planrelay', version: manifest.version, rules } };
  return {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [{ tool, invocations: [invocation], columnKind: 'utf16CodeUnits', results }],
  };
}

function toResult(file: string, diagnostic: Diagnostic): Result {
  const { ruleId, severity, message, hint, line, column, endLine, endColumn } = diagnostic;
  const uri = pathInCheckout(file).split('/').map(encodeURIComponent).join('/');
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId,
    level: severity,
    message: toMessage(`${message}\n${hint}`),
    locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
  };
}

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` is a link. A document's words must stay text. */
function toMessage(text: string): { text: string } {
  return { text: text.replace(BRACE, '$&$&').replaceAll('](', '] (') };
}
