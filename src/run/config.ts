import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { messageOf, PlanrelayError, systemCodeOf } from '../errors.js';
import { lintLevelsSchema } from '../lint/levels.js';

export const CONFIG_FILE = 'planrelay.config.json';

const LOCKFILES = [
  '**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,bun.lockb,go.sum,packages.lock.json,Package.resolved}',
  '**/*.{lock,lockfile}',
];

/** Node's timers overflow at about 24 days. */
export const secondsSchema = z.number().positive().max(1_000_000);

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  timeout: secondsSchema.default(600).describe('Seconds that one check may take.'),
  generated: z.array(z.string().min(1)).default(LOCKFILES).describe('Globs of files that never block a step.'),
  lint: lintLevelsSchema.default({}).describe('The level of each lint rule.'),
  agentTimeout: secondsSchema.default(900).describe('Seconds that an agent may take for one work packet.'),
  maxTokens: z.int().positive().default(30_000).describe('The size limit of a message that `ask` builds.'),
});

export type Config = z.infer<typeof configSchema>;

/** Reads the nearest config at or above `directory`, looking no higher than the root of its repository. */
export async function readConfig(directory: string): Promise<Config> {
  const file = path.resolve(directory, CONFIG_FILE);
  const bytes = await readFile(file).catch((error: unknown) => {
    if (systemCodeOf(error) !== 'ENOENT') throw invalid(file, messageOf(error));
  });
  if (bytes) return parseConfig(file, bytes);
  const parent = path.resolve(directory, '..');
  const isTop = parent === path.resolve(directory) || existsSync(path.join(directory, '.git'));
  return isTop ? configSchema.parse({}) : readConfig(parent);
}

function parseConfig(file: string, bytes: Uint8Array): Config {
  try {
    return configSchema.parse(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch (error) {
    throw invalid(file, error instanceof z.ZodError ? `\n${z.prettifyError(error)}` : messageOf(error));
  }
}

function invalid(file: string, cause: string): PlanrelayError {
  return new PlanrelayError('INVALID_CONFIG', `cannot use ${file}: ${cause}`, {
    hint: `fix ${CONFIG_FILE}. It is JSON, for example { "timeout": 300 }`,
  });
}
