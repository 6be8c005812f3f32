const ASK_EVERY_MS = 2000;
/** Counted in questions and not by the clock, so that a laptop that has slept is not taken for hung. */
const UNANSWERED_LIMIT = 6;

/**
 * Asks again and again for a sign of life, and calls `onHung` when none comes. Returns a function that stops it.
 * Chromium's own `unresponsive` waits for input that goes unanswered, and nobody touches a TV.
 */
export function watchForHang(ask: () => Promise<unknown>, onHung: () => void): () => void {
  let unanswered = 0;

  async function askOnce(): Promise<void> {
    try {
      await ask();
      unanswered = 0;
    } catch {
      // A page that is being replaced cannot answer. The next one will.
    }
  }

  const timer = setInterval(() => {
    if (unanswered++ < UNANSWERED_LIMIT) return void askOnce();
    unanswered = 0;
    onHung();
  }, ASK_EVERY_MS);
  return () => clearInterval(timer);
}
