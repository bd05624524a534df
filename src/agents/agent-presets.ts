/** How to start one agent for one prompt, with the least permission that lets it edit files. */
export interface AgentPreset {
  /** `packetFile` holds the packet, in a temporary folder `scratch`. The packet is also on standard input. */
  args(paths: { cwd: string; packetFile: string; scratch: string }): string[];
  /** Defaults: a variable that the user has set wins. */
  env?: Record<string, string>;
}

/** Each key is also the name of the program. */
export const AGENT_PRESETS: Record<string, AgentPreset> = {
  opencode: {
    args: ({ cwd }) => ['run', '--dir', cwd],
    // Left alone, OpenCode may run any command and fetch any page.
    env: {
      OPENCODE_PERMISSION: JSON.stringify({
        bash: 'deny',
        webfetch: 'deny',
        websearch: 'deny',
        external_directory: 'deny',
      }),
    },
  },
  claude: { args: () => ['-p', '--permission-mode', 'acceptEdits'] },
  codex: { args: () => ['exec', '--sandbox', 'workspace-write', '-'] },
  gemini: { args: () => ['--approval-mode', 'auto_edit', '-p', 'Carry out the work packet above.'] },
  aider: {
    args: ({ packetFile, scratch }) => [
      ...['--message-file', packetFile, '--yes-always', '--no-auto-commits', '--no-dirty-commits', '--no-gitignore'],
      // --yes-always would also agree to whatever these offer.
      ...[
        '--no-suggest-shell-commands',
        '--no-detect-urls',
        '--no-analytics',
        '--no-check-update',
        '--no-show-release-notes',
      ],
      // Aider's history and the cache of its repository map would count as changes outside the step.
      ...['--chat-history-file', `${scratch}/chat.md`, '--input-history-file', `${scratch}/input`, '--map-tokens', '0'],
      '--no-pretty',
    ],
  },
};

export const AGENT_NAMES = Object.keys(AGENT_PRESETS);
