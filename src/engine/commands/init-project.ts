import os from 'node:os';
import { readTemplate, templatePath } from '../../text/templates.js';
import { findRepository } from '../../workspace/git/repository.js';
import { type InstalledFile, installSkill } from '../agents/install-skill.js';

export interface InitOptions {
  /** Any folder in the repository. Default: the current folder. */
  cwd?: string;
  /** Install for the user, in the home folder. That needs no repository. */
  global?: boolean;
}

export interface InitReport {
  contractVersion: 1;
  files: InstalledFile[];
  /** The path of the instructions for the chat. */
  architectSheet: string;
}

/** Installs the executor's skill where agents look for it. A file that the user changed is never overwritten. */
export async function initProject({ cwd = '.', global = false }: InitOptions = {}): Promise<InitReport> {
  const root = global ? os.homedir() : (await findRepository(cwd)).root;
  const files = await installSkill(root, readTemplate('plan-executor/SKILL.md'), { global });
  return { contractVersion: 1, files, architectSheet: templatePath('architect.md') };
}
