// scripts/build.js replaces the built form of this module with the texts themselves, because a program that bundles
// the library leaves the package's files behind. So TEMPLATES must stay its only export.
import { readFileSync } from 'node:fs';

const read = (name: string) => readFileSync(new URL(`../../templates/${name}`, import.meta.url), 'utf8');

export const TEMPLATES = {
  'architect.md': read('architect.md'),
  'plan-executor/SKILL.md': read('plan-executor/SKILL.md'),
};
