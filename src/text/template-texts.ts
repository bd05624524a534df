// scripts/bundles.js replaces each call of `read` with the text itself, because a program that bundles the library
// leaves the package's files behind.
import { readFileSync } from 'node:fs';

const read = (name: string) => readFileSync(new URL(`../../templates/${name}`, import.meta.url), 'utf8');

export const TEMPLATES = {
  'architect.md': read('architect.md'),
  'plan-executor/SKILL.md': read('plan-executor/SKILL.md'),
};
