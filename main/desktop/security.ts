import { app, session, shell } from 'electron';
import { APP_ORIGIN } from '../../shared/protocol/bridge';

/** The table display's own button asks for full screen, and newer Chromiums ask before reaching the LAN. */
const NEEDED_PERMISSIONS = ['fullscreen', 'local-network', 'local-network-access', 'loopback-network'];

/** Must be called before the app is ready. */
export function restrictPages(): void {
  // Tables are on the LAN, where a company's proxy would only get in the way.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

export function restrictSession(): void {
  const { defaultSession } = session;
  const isGranted = (permission: string, url = ''): boolean =>
    NEEDED_PERMISSIONS.includes(permission) && `${url}/`.startsWith(`${APP_ORIGIN}/`);
  defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isGranted(permission, requestingUrl)),
  );
  defaultSession.setPermissionCheckHandler((_contents, permission, origin) => isGranted(permission, origin));
  defaultSession.on('will-download', (event) => event.preventDefault());
  // The spell checker would fetch its dictionaries from the internet.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}

/** Other schemes would let an address from the network start programs. */
export async function openInBrowser(address: string): Promise<void> {
  const url = new URL(address);
  if (url.protocol !== 'http:') throw new Error('Only http addresses are opened');
  await shell.openExternal(url.href);
}
