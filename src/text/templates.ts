import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { messageOf, PlanrelayError } from '../errors.js';

type Template = 'architect.md' | 'plan-executor/SKILL.md';

/** This holds from src/relay, dist/relay and dist/bin alike. */
const TEMPLATES = new URL('../../templates/', import.meta.url);

export function templatePath(name: Template): string {
  return fileURLToPath(new URL(name, TEMPLATES));
}

export function readTemplate(name: Template): Promise<string> {
  return readFile(templatePath(name), 'utf8').catch((cause: unknown) => {
    throw new PlanrelayError('IO', `cannot read a template: ${messageOf(cause)}`, {
      hint: 'reinstall planrelay',
      cause,
    });
  });
}
