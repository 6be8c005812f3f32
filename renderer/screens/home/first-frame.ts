/** Long past the first frame. A minimised window draws none. */
const AT_LATEST_MS = 1000;

/** Resolves once the window shows its buttons. */
export const firstFrame = new Promise<void>((resolve) => {
  new PerformanceObserver((entries) => {
    if (entries.getEntriesByName('first-contentful-paint').length > 0) resolve();
  }).observe({ type: 'paint', buffered: true });
  setTimeout(resolve, AT_LATEST_MS);
});
