import { EventEmitter } from 'node:events';
import type { BrowserWindow } from 'electron';
import { expect, test } from 'vitest';
import { destroyWindow, openFullScreen } from './tv-window';

/** All that is asked of Electron, from opening the window until `end` has run. */
function callsOn(platform: NodeJS.Platform, end: (window: BrowserWindow) => unknown): unknown[] {
  const calls: unknown[] = [];
  const window = Object.assign(new EventEmitter(), {
    setSimpleFullScreen: (simple: boolean) => calls.push({ simple }),
    destroy: () => calls.push('destroy'),
  }) as unknown as BrowserWindow;
  end(openFullScreen((frame) => (calls.push(frame), window), platform));
  return calls;
}

test('on macOS the window never starts a full screen transition, and gives the Dock back', () => {
  const inAndOut = [{ fullscreenable: false }, { simple: true }, { simple: false }];
  expect(callsOn('darwin', (window) => destroyWindow(window, 'darwin'))).toEqual([...inAndOut, 'destroy']);
  expect(callsOn('darwin', (window) => window.emit('close'))).toEqual(inAndOut);
});

test.each(['win32', 'linux'] as const)('on %s it is made in full screen', (platform) => {
  expect(callsOn(platform, (window) => destroyWindow(window, platform))).toEqual([
    { fullscreen: true },
    'destroy',
  ]);
});
