import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { DesktopBridge, DesktopCalls } from '../../shared/protocol/bridge';
import { CALL_CHANNEL, CALLS, EVENT_CHANNEL, LOCALE_ARGUMENT, PRINTING_CHANNEL } from './channels';

const calls = Object.fromEntries(
  Object.keys(CALLS).map((name) => [
    name,
    (argument: unknown) => ipcRenderer.invoke(CALL_CHANNEL, name, argument),
  ]),
) as unknown as DesktopCalls;

const locale = process.argv.find((argument) => argument.startsWith(LOCALE_ARGUMENT)) ?? '';

const bridge: DesktopBridge = {
  ...calls,
  platform: process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'macos' : 'linux',
  locale: JSON.parse(decodeURIComponent(locale.slice(LOCALE_ARGUMENT.length))),
  on(name, listener) {
    // The page gets the payload alone: Electron's event would lead it to the whole of ipcRenderer.
    const relay = (_event: IpcRendererEvent, payload: Parameters<typeof listener>[0]): void =>
      listener(payload);
    ipcRenderer.on(`${EVENT_CHANNEL}:${name}`, relay);
    return () => void ipcRenderer.off(`${EVENT_CHANNEL}:${name}`, relay);
  },
};

addEventListener('beforeprint', () => ipcRenderer.send(PRINTING_CHANNEL, true));
addEventListener('afterprint', () => ipcRenderer.send(PRINTING_CHANNEL, false));

contextBridge.exposeInMainWorld('bondebridge', bridge);
