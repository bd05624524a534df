import { STATE_DIRECTORY } from './state-files.js';

/** Where package managers install. Names that a project may use for its own files, such as `vendor`, are not listed. */
export const INSTALL_FOLDERS = ['node_modules', 'bower_components', '.venv', 'venv', 'site-packages', '__pypackages__'];
const CACHE_FOLDERS = ['__pycache__', '.next', '.cache', '.tox'];

const TOOL_FOLDERS = new Set(['.git', STATE_DIRECTORY, ...INSTALL_FOLDERS, ...CACHE_FOLDERS]);

/** Whether only tools write in a folder of this name, so that a search for the project's files can skip it. */
export function isToolFolder(name: string): boolean {
  return TOOL_FOLDERS.has(name);
}
