import { BrowserWindow, ipcMain } from 'electron';
import { APP_ORIGIN, type DesktopCalls, type DesktopEvents } from '../../shared/protocol/bridge';
import { CALL_CHANNEL, CALLS, EVENT_CHANNEL } from './channels';

type CallResult<Name extends keyof DesktopCalls> = ReturnType<DesktopCalls[Name]>;

export type Handlers = {
  readonly [Name in keyof DesktopCalls]: (
    argument: Parameters<DesktopCalls[Name]>[0],
    caller: BrowserWindow,
  ) => CallResult<Name> | Awaited<CallResult<Name>>;
};

function isCall(name: unknown): name is keyof DesktopCalls {
  return typeof name === 'string' && Object.hasOwn(CALLS, name);
}

/** Answers only the top frame of the app's own pages, in one of its own windows. */
export function answerCalls(
  handlers: Handlers,
  main: BrowserWindow,
  display: () => BrowserWindow | null,
): void {
  ipcMain.handle(CALL_CHANNEL, ({ sender, senderFrame }, name: unknown, argument: unknown) => {
    const caller = BrowserWindow.fromWebContents(sender);
    const isOwnPage = senderFrame === sender.mainFrame && senderFrame.origin === APP_ORIGIN;
    if (!caller || !isOwnPage || !isCall(name)) throw new Error('Not allowed');
    if (caller !== main && (caller !== display() || CALLS[name] !== 'any-window')) {
      throw new Error('Not allowed');
    }
    return handlers[name](argument as never, caller);
  });
}

export function sendToPage<Name extends keyof DesktopEvents>(
  window: BrowserWindow | null,
  name: Name,
  event: DesktopEvents[Name],
): void {
  if (!window || window.isDestroyed() || window.webContents.isCrashed()) return;
  window.webContents.send(`${EVENT_CHANNEL}:${name}`, event);
}
