import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { settle } from '../e2e/support/layout';
import { Phone } from '../e2e/support/phone';
import { sum } from '../shared/engine';
import type { TestHost } from '../testing/host';
import type { Figure } from './figure';
import { newDevice, open, until, withColdTable } from './support/devices';
import { OTHERS } from './support/first-round';
import { doing } from './support/progress';

/** The page has asked for all that it wants when it has been quiet for this long. */
const QUIET_MS = 1000;

interface File {
  readonly address: string;
  /** Asked for once the page had begun to fetch ahead of need, seconds after the first hand. */
  readonly isAhead: boolean;
  /** With its headers, as it came over the wire. */
  readonly bytes: number;
}

interface Traffic {
  readonly files: File[];
  messageBytes: number;
}

async function watchTraffic(page: Page): Promise<Traffic> {
  const traffic: Traffic = { files: [], messageBytes: 0 };
  const requests = new Map<string, Omit<File, 'bytes'>>();
  const session = await page.context().newCDPSession(page);
  let isAhead = false;
  session.on('Network.requestWillBeSent', ({ requestId, request }) => {
    isAhead ||= request.url.endsWith('/files.json');
    requests.set(requestId, { address: request.url, isAhead });
  });
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) =>
    traffic.files.push({ address: '', isAhead, ...requests.get(requestId), bytes: encodedDataLength }),
  );
  session.on('Network.webSocketFrameReceived', ({ response }) => {
    traffic.messageBytes += Buffer.byteLength(response.payloadData);
  });
  await session.send('Network.enable');
  return traffic;
}

async function untilQuiet(page: Page, { files }: Traffic): Promise<void> {
  doing('waiting for the downloads to end');
  await settle(page);
  for (let count = -1; count < files.length; await sleep(QUIET_MS)) count = files.length;
}

const kilobytes = (files: readonly File[]): number => sum(files.map(({ bytes }) => bytes)) / 1000;
const isCourt = ({ address }: File): boolean => address.includes('/courts/');

async function wholeGame(host: TestHost, browser: Browser): Promise<Figure[]> {
  const page = await newDevice(browser, 'phone');
  const traffic = await watchTraffic(page);
  await Phone.join(await open(page, host.origin), 'Kari');
  const others = await host.seat(...OTHERS);
  await host.startGame();
  await until(page, '[data-turn="bid"]');
  await untilQuiet(page, traffic);
  const first = traffic.files.filter((file) => !isCourt(file) && !file.isAhead);

  doing('waiting for what the page fetches ahead of need');
  while (!traffic.files.some(({ isAhead }) => isAhead)) await sleep(100);
  await untilQuiet(page, traffic);

  for (const other of others) other.autoplay();
  host.manager.watch(({ game }) => doing(`playing round ${(game?.results.length ?? 0) + 1}`));
  await host.manager.send({ type: 'stand-in', player: host.manager.snapshot.players[0]?.id ?? '', on: true });
  await host.manager.until(({ table }) => table.stage === 'finished');
  await until(page, '.result-screen');
  await untilQuiet(page, traffic);

  const courts = Math.round(kilobytes(traffic.files.filter(isCourt)));
  return [
    {
      key: 'phoneLoadKb',
      title: `Until the first hand shows. It does not wait for the court figures, which are ${courts} kB more.`,
      unit: 'kB',
      measured: kilobytes(first),
      target: 200,
    },
    {
      key: 'phoneGameKb',
      title: `Every file of a whole game, figures included. The table's messages were ${Math.round(traffic.messageBytes / 1000)} kB more.`,
      unit: 'kB',
      measured: kilobytes(traffic.files),
      target: 400,
    },
  ];
}

export function measure(): Promise<Figure[]> {
  return withColdTable(wholeGame);
}
