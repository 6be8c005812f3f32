/** A page that is hidden just then draws no frame. */
const FRAME_AT_LATEST_MS = 100;

/** The host's answer redraws the table, and on a slow phone would hold back the frame that shows the tap. */
export function afterNextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_AT_LATEST_MS);
  });
}
