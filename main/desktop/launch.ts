import { app, Menu } from 'electron';
import { describeError, openLog } from '../log';
import { defaultDataFolder } from '../storage/data-folder';
import { declareAppScheme } from './app-scheme';
import { readLaunch } from './arguments';
import { startDesktop } from './desktop';
import { claimDataFolder, onOpenedAgain } from './instance';
import { restrictPages } from './security';

/** Everything that must happen before Electron is ready, and then the app itself. */
export function launch(outDir: string): void {
  const { dataDir = defaultDataFolder(), files } = readLaunch(process.argv.slice(1), process.cwd());
  if (!claimDataFolder(dataDir, files)) return app.exit();

  const { log, path: logPath } = openLog(dataDir);
  // Electron would show a box that blocks the main process, and the table with it.
  process.on('uncaughtException', (error) => log(`Unexpected: ${describeError(error)}`));
  process.on('unhandledRejection', (error) => log(`Unexpected: ${describeError(error)}`));

  if (process.platform === 'win32') app.setAppUserModelId('app.bondebridge.desktop');
  declareAppScheme();
  restrictPages();
  // Spares building Electron's default menu.
  Menu.setApplicationMenu(null);

  const started = app.whenReady().then(() => {
    const desktop = startDesktop({ dataDir, outDir, log, logPath });
    log(
      `Bondebridge ${app.getVersion()} started with Electron ${process.versions.electron} on ${process.platform}`,
    );
    if (files.length > 0) desktop.show(files);
    return desktop;
  });
  started.catch((error: unknown) => {
    console.error(error);
    log(`Could not start: ${describeError(error)}`);
    app.exit(1);
  });
  onOpenedAgain((opened) => void started.then((desktop) => desktop.show(opened)));
}
