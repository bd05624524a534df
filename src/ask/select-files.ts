import { existsSync } from 'node:fs';
import path from 'node:path';
import { matchPaths } from '../text/paths/path-patterns.js';
import { within } from '../workspace/git/paths.js';
import { isOffLimits } from '../workspace/git/repository.js';
import { repositoryPath } from '../workspace/git/repository-path.js';
import { isPrivatePath } from '../workspace/state-files.js';
import { type Part, splitOffPart } from './parts.js';
import type { Project } from './project.js';

/** Something that was asked for and is not sent, or not in full. */
export interface Refusal {
  path: string;
  reason: string;
}

/** A file of the project, or a part of one. */
export interface Selection {
  file: string;
  part?: Part | undefined;
}

const NO_MATCH = 'no file matches';

/** What paths, folders, globs and parts of files name, in the order asked. They start from `base`. */
export function selectFiles(project: Project, requests: string[], base: string) {
  const selected = new Map<string, Selection>();
  const refused: Refusal[] = [];
  for (const request of new Set(requests)) {
    const readings = [{ path: request, part: undefined }, ...splitOffPart(request)].map((reading) => ({
      fromRoot: repositoryPath(project.root, path.resolve(base, reading.path)),
      part: reading.part,
    }));
    const matches = request === '' ? [] : firstMatches(project, readings);
    for (const selection of matches) selected.set(describeSelection(selection), selection);
    if (matches.length > 0) continue;
    const reasons = readings.map(({ fromRoot }) => whyNoMatch(project, fromRoot));
    refused.push({ path: request, reason: reasons.find((reason) => reason !== NO_MATCH) ?? NO_MATCH });
  }
  return { selected: [...selected.values()], refused };
}

/** The path from the root, and the part as it was asked for. */
export function describeSelection({ file, part }: Selection): string {
  return file + (part?.written ?? '');
}

function firstMatches(
  { files }: Project,
  readings: { fromRoot: string | null; part: Part | undefined }[],
): Selection[] {
  for (const { fromRoot, part } of readings) {
    if (fromRoot === null) continue;
    const matches = files.includes(fromRoot) ? [fromRoot] : files.filter(matchPaths([fromRoot || '.']));
    if (matches.length > 0) return matches.map((file) => ({ file, part }));
  }
  return [];
}

function whyNoMatch(project: Project, fromRoot: string | null): string {
  if (fromRoot === null) return 'outside the repository';
  if (isOffLimits(project.repository, fromRoot)) return `outside the folder ${project.repository.onlyIn}`;
  if (isPrivatePath(fromRoot)) return "part of git's or planrelay's own state";
  if (within(project.absentSubmodules)(fromRoot)) return 'in a submodule that is not checked out';
  return fromRoot && existsSync(path.join(project.root, fromRoot)) ? 'ignored by git, or empty' : NO_MATCH;
}
