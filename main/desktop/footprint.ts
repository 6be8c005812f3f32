import { app } from 'electron';

/** Adds to a list that the user may also have given on the command line. */
function extendSwitch(name: string, value: string, separator: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given === '' ? value : given + separator + value);
}

/** Chromium's defaults suit a browser with many tabs. Must be called before the app is ready. */
export function trimFootprint(): void {
  // Two helper processes fewer to start and to hold in memory.
  extendSwitch('disable-features', 'AudioServiceOutOfProcess', ',');
  extendSwitch('enable-features', 'NetworkServiceInProcess2', ',');
  // A page would keep tens of megabytes of garbage. This comes too late to reach the main process and its bots.
  extendSwitch('js-flags', '--optimize-for-size --max-semi-space-size=1', ' ');
}
