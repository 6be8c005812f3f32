import { run } from '../machine/run';

/** `npm run build`: the page, the host and the preload script, into out/. */
export function main(): Promise<number> {
  // Under a test runner, NODE_ENV would give a development build of Vue.
  return run(['vite', 'build', '--app'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
}
