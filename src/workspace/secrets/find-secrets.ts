import { findAssignments } from './finders/assignments.js';
import { findBlockScalars } from './finders/block-scalars.js';
import { findCommandOptions } from './finders/command-options.js';
import { findCookies } from './finders/cookies.js';
import { findDefinedValues } from './finders/defined-values.js';
import { findFollowingValues } from './finders/following-values.js';
import { findPrivateKeys } from './finders/private-keys.js';
import { findWithSecretlint } from './finders/secretlint.js';
import { findSiblingValues } from './finders/sibling-fields.js';
import { findTokenShapes } from './finders/token-shapes.js';
import type { KnownValues } from './known-values.js';
import { findEntries } from './secret-files.js';
import { mergeSpans, type SecretSpan } from './secret-spans.js';

/** Lower-case words, as folders and projects are named. */
const ORDINARY_NAME = /^[a-z_./-]+$/;

/** Every secret in `content`, which is part of the file with these paths, if any. */
export async function findSecrets(content: string, paths: string[], known: KnownValues): Promise<SecretSpan[]> {
  return mergeSpans(
    [
      paths.flatMap((path) => findEntries(content, path)),
      known.findIn(content),
      await findWithSecretlint(content),
      findPrivateKeys(content),
      findTokenShapes(content),
      findAssignments(content),
      findDefinedValues(content),
      findFollowingValues(content),
      findSiblingValues(content),
      findBlockScalars(content),
      findCommandOptions(content),
      findCookies(content),
    ].flat(),
  );
}

/** A development password is often the project's name, and masking that in every path would leave no file to name. */
export async function findSecretsInNames(names: string, known: KnownValues): Promise<SecretSpan[]> {
  const values = known.findIn(names).filter(({ start, end }) => !ORDINARY_NAME.test(names.slice(start, end)));
  return mergeSpans([values, await findWithSecretlint(names), findTokenShapes(names), findAssignments(names)].flat());
}
