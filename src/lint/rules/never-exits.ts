import type { Call, Hit, Subject } from '../rule.js';

/** Matched against the program and its arguments, joined by spaces. */
const SERVERS = [
  /^(?:npm|pnpm|yarn|bun)(?: run)? (?:dev|start|serve|preview|storybook)(?::(?!check|test|lint|build)\w+)?(?: -|$)/,
  /^(?:gradlew?|mvnw?) (?:\S+ ){0,4}(?:bootRun|spring-boot:run|quarkus:dev)(?: |$)/,
  /^vite(?: dev| serve| preview)?(?: -|$)/,
  /^(?:next|nuxt|astro|wrangler|ng|webpack|mkdocs|jekyll|storybook) (?:dev|start|serve|preview)(?: |$)/,
  /^(?:http\.server|http-server|live-server|serve|uvicorn|gunicorn|webpack-dev-server)(?: |$)/,
  /^(?:(?:flask|streamlit|fastapi) (?:run|dev)|(?:rails|hugo) s(?:erver)?|php (?:-S|artisan serve))(?: |$)/,
  /^(?:python3? )?(?:\.\/)?manage\.py runserver/,
  /^docker[ -]compose (?:-f \S+ )?up(?: |$)/,
];
const WATCHERS = [
  /^(?:nodemon|watch|watchexec|ptw)(?: |$)/,
  /^(?:cargo|dotnet|tsx|vitest) watch(?: |$)/,
  /^(?:npm|pnpm|yarn|bun)(?: run)? (?:\w+:)?watch(?: |$)/,
  /^(?:tsc|mocha|rollup|webpack|vitest)(?= ).* -w(?: |$)/,
  /^(?:tail|journalctl|(?:docker|kubectl)(?: compose)? logs)(?= ).* (?:-[fF]|--follow)(?: |$)/,
  /^(?:playwright test.* --ui|cypress open)(?: |$)/,
  /^(?!grep|rg|git|echo|gh).* --watch(?:All)?(?:=true)?(?: (?!false)|$)/,
];
const ENDLESS = [...SERVERS, ...WATCHERS];
const ENDS_ANYWAY = ['--help', '-h', '--version', '-d', '--detach', '--wait', '--abort-on-container-exit'];

export function findEndlessCommands({ checks }: Subject): Hit[] {
  return checks.flatMap(({ calls, at }) => {
    const endless = calls.find(neverExits);
    if (!endless) return [];
    return {
      at: [...at, 'command'],
      needle: endless.text,
      message: 'This starts a server or a watch mode, which runs until the timeout fails the check.',
      hint: 'Use a command that ends by itself, such as `npm run build` or `npx vitest run`.',
    };
  });
}

function neverExits({ program, args, words, background }: Call): boolean {
  if (background || words[0] === 'timeout' || args.some((arg) => ENDS_ANYWAY.includes(arg))) return false;
  const line = [program, ...args].join(' ');
  return ENDLESS.some((pattern) => pattern.test(line));
}
