import { findProgram } from './programs.ts';

/** Undefined stands for Playwright's own download. */
export function findChromium(): string | undefined {
  return (
    process.env.BONDEBRIDGE_CHROMIUM ||
    findProgram('chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome')
  );
}

/** For Playwright's `chromium.launch`: a browser that asks nothing of the internet. */
export function chromiumOptions(): { executablePath: string | undefined; args: string[] } {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-domain-reliability',
      '--disable-quic',
      '--disable-sync',
      '--no-first-run',
      '--no-pings',
      '--no-proxy-server',
      // Some of the browser's own services ignore the switches above.
      '--host-resolver-rules=MAP *.com ~NOTFOUND',
    ],
  };
}
