import type { SimpleCommand } from '../shell/command-line.js';
import { unwrap } from '../shell/invocation.js';

/** Matched against the program and its arguments, joined by spaces. */
const SERVERS = [
  /^(?:npm|pnpm|yarn|bun)(?: run)? (?:dev|start|serve|preview|storybook)(?::(?!check|test|lint|build)\w+)?(?: -|$)/,
  /^(?:gradlew?|mvnw?) (?:\S+ ){0,4}(?:bootRun|spring-boot:run|quarkus:dev)(?: |$)/,
  /^(?:(?:npm|pnpm|yarn|bun|cargo)(?: run)? )?(?:tauri dev|expo start)(?: |$)|^flutter run(?: |$)/,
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

/** Whether a command starts a server or a watch mode, and waits for it. */
export function neverExits({ words, background }: SimpleCommand): boolean {
  const { program, args } = unwrap(words);
  if (background || words[0] === 'timeout' || args.some((arg) => ENDS_ANYWAY.includes(arg))) return false;
  const line = [program, ...args].join(' ');
  return ENDLESS.some((pattern) => pattern.test(line));
}
