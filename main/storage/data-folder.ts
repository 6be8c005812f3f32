import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where Electron keeps an app's data, so that the app and the command share one cabin book. */
export function defaultDataFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  if (process.platform === 'win32')
    return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Bondebridge');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Bondebridge');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Bondebridge');
}
