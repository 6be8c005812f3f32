import { LOCALE_ARGUMENT } from '../main/desktop/channels';
import { lacks } from '../scripts/testing/needs';
import { fromRoot } from '../scripts/machine/paths';
import { expect, test } from './support/desktop';
import { startMockHost } from './support/mock-host';

test.skip(lacks('mdns', 'electron'));

const MARKUP = '<img src=x onerror="window.scripted=1">';
const WELCOME = JSON.stringify({ type: 'welcome', protocol: 2 });

test('the app’s pages are confined', async ({ lab }) => {
  const { app, page } = await lab.laptop();
  const mock = await startMockHost('Hytta');
  lab.atEnd(mock.close);
  await expect(page.getByRole('heading', { name: 'Bondebridge' })).toBeVisible();

  await test.step('sandboxed and isolated, with no Node', async () => {
    const preferences = await app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      return (webContents as unknown as { getLastWebPreferences(): object }).getLastWebPreferences();
    });
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      webviewTag: false,
    });
    expect(await page.evaluate(() => ['require', 'process'].filter((name) => name in window))).toEqual([]);
  });

  await test.step('no script runs but the app’s own', async () => {
    const blocked = await page.evaluate(async (origin) => {
      const found = [];
      for (const script of [{ text: 'window.scripted = 1' }, { src: `${origin}/script.js` }]) {
        const violation = new Promise<SecurityPolicyViolationEvent>((resolve) =>
          document.addEventListener('securitypolicyviolation', resolve, { once: true }),
        );
        document.body.append(Object.assign(document.createElement('script'), script));
        found.push((await violation).blockedURI);
      }
      return found;
    }, mock.origin);
    expect(blocked).toEqual(['inline', `${mock.origin}/script.js`]);
  });

  await test.step('only the bundle is served', async () => {
    const paths = ['/icon.svg', '/..%2fmain%2findex.js', '/%2e%2e/main/index.js', '/..%5cmain%5cindex.js'];
    const served = await page.evaluate(
      (all) =>
        Promise.all(
          all.map((path) =>
            fetch(path).then(
              ({ ok }) => ok,
              () => false,
            ),
          ),
        ),
      paths,
    );
    expect(served).toEqual([true, false, false, false]);
  });

  await test.step('permissions are denied, and only http opens in the browser', async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    await app.evaluate(({ shell }) => void (shell.openExternal = async () => {}));
    const open = (url: string) => page.evaluate((address) => window.bondebridge!.openInBrowser(address), url);
    await open(mock.origin);
    await expect(open('file:///')).rejects.toThrow('Only http');
  });

  await test.step('a window that is not the app’s own gets no answer from the bridge', async () => {
    const answers = await app.evaluate(
      async ({ BrowserWindow }, { webPreferences, url }) => {
        const [main] = BrowserWindow.getAllWindows();
        const stranger = new BrowserWindow({ show: false, webPreferences });
        const ask = 'bondebridge.state().then(() => "answered", String)';
        const found = [];
        for (const [window, address] of [
          [stranger, url],
          [stranger, 'app://bondebridge/icon.svg'],
          [main!, url],
        ] as const) {
          await window.loadURL(address);
          found.push(await window.webContents.executeJavaScript(ask));
        }
        stranger.destroy();
        await main!.loadURL('app://bondebridge/');
        return found;
      },
      {
        webPreferences: {
          preload: fromRoot('out/preload/index.cjs'),
          additionalArguments: [`${LOCALE_ARGUMENT}{}`],
        },
        url: `${mock.origin}/info`,
      },
    );
    expect(answers).toEqual(Array(3).fill(expect.stringContaining('Not allowed')));
  });

  await test.step('no navigation, and no new windows', async () => {
    expect(await page.evaluate((url) => window.open(url), mock.origin)).toBeNull();
    const wasStopped = await app.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, mock.origin);
    expect(wasStopped).toBe(true);
  });
});

test('bad replies from a host neither crash nor script the joining app', async ({ lab, host }) => {
  await host.seat('Kari', 'Ola');
  await host.startGame();
  const real = await host.manager.until(({ game }) => game?.round);
  const seated = { ...real, manage: null, you: { player: 0, manages: false, isHost: false, claim: null } };
  const mock = await startMockHost(MARKUP);
  lab.atEnd(mock.close);
  const { app, page } = await lab.laptop();

  async function joinAndHear(...greeting: (string | Buffer)[]) {
    mock.greeting = greeting;
    await page.getByRole('textbox', { name: 'address' }).fill(mock.origin);
    await page.keyboard.press('Enter');
  }
  const goHome = () => page.getByRole('button', { name: 'To the start screen' }).click();

  for (const message of [
    'null',
    '{"type":"snapshot"',
    Buffer.from([0xff, 0xfe, 0]),
    '['.repeat(100_000),
    JSON.stringify({ ...seated, players: [] }),
    JSON.stringify({ ...seated, table: { ...real.table, joinUrl: 'javascript:window.scripted=1' } }),
    JSON.stringify({ ...seated, game: { ...real.game, players: 1e9 } }),
    JSON.stringify({ ...seated, game: { ...real.game, rules: { ...real.table.rules, peak: -1 } } }),
  ]) {
    await joinAndHear(WELCOME, message);
    await expect(
      page.getByText('The host sent something that makes no sense.'),
      String(message).slice(0, 60),
    ).toBeVisible();
    await goHome();
  }

  await test.step('a host of another version is offered in the browser', async () => {
    await joinAndHear(JSON.stringify({ type: 'bye', reason: 'wrong-protocol', protocols: [0] }));
    const opened = await app.evaluateHandle(({ shell }) => {
      const urls: string[] = [];
      shell.openExternal = async (url) => void urls.push(url);
      return urls;
    });
    await page.getByRole('button', { name: 'Open in the browser' }).click();
    await expect.poll(() => opened.jsonValue()).toEqual([`${mock.origin}/`]);
    await goHome();
  });

  await test.step('a message of an unknown kind is passed over, and markup stays text', async () => {
    const table = { ...real.table, name: MARKUP, stage: 'lobby', gameId: null };
    const players = real.players.map((player) => ({ ...player, name: MARKUP }));
    const unknown = JSON.stringify({ type: 'run', script: 'window.scripted = 1' });
    await joinAndHear(WELCOME, unknown, JSON.stringify({ ...seated, table, players, game: null }));
    await expect(page.getByRole('heading', { name: MARKUP })).toBeVisible();
  });

  expect(await page.evaluate(() => 'scripted' in window)).toBe(false);
  for (const hello of mock.hellos)
    expect(hello).toEqual({ type: 'hello', protocol: 2, origin: 'app://bondebridge' });
});
