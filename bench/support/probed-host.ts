import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { TestHost } from '../../testing/host';
import { fromRoot } from '../../scripts/machine/paths';

/** The built host, with host-probe.js in its process. */
export function startProbedHost(): Promise<TestHost> {
  const probe = new URL('host-probe.js', import.meta.url).href;
  return TestHost.start({
    command: [process.execPath, '--expose-gc', '--import', probe, fromRoot('out/main/cli.js')],
    ipc: true,
  });
}

/** Sends a message to a child process, and waits for its answer. */
export async function ask(child: ChildProcess, message: object): Promise<unknown> {
  child.send(message);
  const [answer] = await once(child, 'message', { signal: AbortSignal.timeout(60_000) });
  return answer;
}
