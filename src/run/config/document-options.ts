import type { ValidateOptions } from '../../documents/lint/validate.js';
import type { Config } from './config.js';
import { findConfigFile } from './config-file.js';

/** The settings that decide how a document is read and linted. */
export function documentOptionsOf({ lint, requiredSections, sectionNames, labelNames }: Config): ValidateOptions {
  return { lint, requiredSections, sectionNames, labelNames };
}

/** The same, from the config that applies here. Reading one loads zod, which takes longer than validating a plan. */
export async function readDocumentOptions(): Promise<ValidateOptions> {
  if (!findConfigFile('.')) return {};
  const { readConfig } = await import('./config.js');
  return documentOptionsOf(await readConfig('.'));
}
