import type { AgentPreset, Trouble } from './preset.js';

const PROMPT = 'Carry out the work packet above.';
const ESCAPES = 'A backslash was added before each at sign in it. Read and write the text without that backslash.';

const TROUBLES = new Map<number | null, Trouble>([
  [41, { cause: 'is not signed in', isOut: true }],
  // Trust lets a folder's own settings run programs, so it is the person's to give.
  [
    55,
    {
      cause: 'does not trust this folder',
      isOut: true,
      hint: 'start `gemini` here once and trust the folder, or set GEMINI_CLI_TRUST_WORKSPACE=true',
    },
  ],
]);

export const gemini: AgentPreset = {
  launch: ({ markdown }) => ({
    args: ['--approval-mode', 'auto_edit', '-p', markdown.includes('@') ? `${PROMPT} ${ESCAPES}` : PROMPT],
    // Gemini CLI reads `@Name` as a file to search for and to send along.
    input: markdown.replaceAll('@', '\\@'),
  }),
  findTrouble: ({ exitCode }) => TROUBLES.get(exitCode),
};
