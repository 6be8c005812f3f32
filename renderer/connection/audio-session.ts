declare global {
  interface Navigator {
    readonly audioSession?: { type: string };
  }
}

/** An iPhone or iPad, which mutes a page's sounds when it is on silent, and cannot vibrate instead. */
export function canSoundOnSilent(): boolean {
  return navigator.audioSession !== undefined && navigator.maxTouchPoints > 0;
}

/** `playback` is what a music player asks for, so it also pauses other sound on the device. */
export function setSoundOnSilent(isOn: boolean): void {
  if (navigator.audioSession) navigator.audioSession.type = isOn ? 'playback' : 'auto';
}
