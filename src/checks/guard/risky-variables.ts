/** Variables through which a program runs other code than its command line shows. A `*` stands for any end of the name. */
const RISKY_VARIABLES: { does: string; names: string }[] = [
  {
    does: 'makes a shell run other code, or run it differently',
    names: 'BASH_ENV BASH_FUNC_* BASHOPTS BASH_XTRACEFD ENV PROMPT_COMMAND PS4 SHELL SHELLOPTS ZDOTDIR CDPATH',
  },
  { does: 'loads code into every program', names: 'LD_* DYLD_* GCONV_PATH OPENSSL_CONF OPENSSL_MODULES' },
  {
    does: 'can make a runtime load other code',
    names: `NODE_OPTIONS NODE_PATH BUN_OPTIONS PYTHONSTARTUP PYTHONHOME PYTHONUSERBASE PYTHONBREAKPOINT PYTEST_PLUGINS
      PYTEST_ADDOPTS PERL5OPT PERL5LIB PERL5DB PERLLIB RUBYOPT RUBYLIB BUNDLE_GEMFILE JAVA_TOOL_OPTIONS _JAVA_OPTIONS
      JDK_JAVA_OPTIONS JAVA_OPTS MAVEN_OPTS GRADLE_OPTS DOTNET_STARTUP_HOOKS CORECLR_* PHPRC PHP_INI_SCAN_DIR LUA_INIT*
      ERL_FLAGS ERL_AFLAGS ELIXIR_ERL_OPTIONS`,
  },
  {
    does: 'can make a tool run another program',
    names: `GIT_SSH* GIT_ASKPASS GIT_CONFIG* GIT_DIR GIT_EXEC_PATH GIT_EXTERNAL_DIFF GIT_PROXY_COMMAND GIT_TEMPLATE_DIR
      GIT_EDITOR GIT_SEQUENCE_EDITOR GIT_PAGER EDITOR VISUAL PAGER BROWSER LESSOPEN SSH_ASKPASS SUDO_ASKPASS MAKEFLAGS
      MAKEFILES GOFLAGS RUSTC* RUSTFLAGS CARGO_BUILD_RUSTC* CARGO_TARGET_X86* CARGO_TARGET_AARCH64* TAR_OPTIONS NPM_CONFIG_* YARN_*`,
  },
  { does: 'chooses which programs and settings are used', names: 'PATH HOME XDG_CONFIG_HOME' },
];

/** The everyday values of some of those variables, word by word. */
const HARMLESS_WORDS: { names: string; word: RegExp }[] = [
  {
    names: 'NODE_OPTIONS',
    word: /^--(?:max.old.space.size=\d+|enable-source-maps|experimental-vm-modules|no-[\w-]+)$/,
  },
  { names: 'JAVA_TOOL_OPTIONS JAVA_OPTS MAVEN_OPTS GRADLE_OPTS', word: /^-Xm[sx]\d+\w?$/ },
  { names: 'MAKEFLAGS GOFLAGS', word: /^-(?:j\d*|count=\d+)$/ },
  { names: 'PAGER GIT_PAGER EDITOR GIT_EDITOR BROWSER', word: /^(?:cat|true|none)$/ },
  // As in `ENV=test`. Only an interactive shell reads a file from it.
  { names: 'ENV', word: /^[\w-]+$/ },
];
const SPACES = /\s+/;

/** Why setting a variable may run code that no check shows, or `null`. */
export function findVariableRisk(name: string, value: string): string | null {
  const words = value.trim().split(SPACES);
  const harmless = HARMLESS_WORDS.find(({ names }) => isAmong(name, names));
  if (value === '' || (harmless && words.every((word) => harmless.word.test(word)))) return null;
  const listed = RISKY_VARIABLES.find(({ names }) => isAmong(name, names));
  return listed ? `${name} ${listed.does}` : null;
}

/** npm and Windows take a variable's name in either case. */
function isAmong(name: string, names: string): boolean {
  const upper = name.toUpperCase();
  return names
    .split(SPACES)
    .some((known) => (known.endsWith('*') ? upper.startsWith(known.slice(0, -1)) : upper === known));
}
