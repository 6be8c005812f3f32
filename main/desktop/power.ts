import { powerSaveBlocker } from 'electron';

let blocker: number | null = null;

/** Nobody touches the laptop behind the TV, in the lobby, the game or after it. Asleep, it would stop the table. */
export function keepAwake(on: boolean): void {
  if (on) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
  else if (blocker !== null) {
    powerSaveBlocker.stop(blocker);
    blocker = null;
  }
}
