import { powerSaveBlocker } from 'electron';

let blocker: number | null = null;

/** Nobody touches the laptop behind the TV for an hour, and its sleep would take the table along. */
export function keepAwake(on: boolean): void {
  if (on) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
  else if (blocker !== null) {
    powerSaveBlocker.stop(blocker);
    blocker = null;
  }
}
