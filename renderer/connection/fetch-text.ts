/** Throws on a refusal, a failure, a timeout, or when the `signal` aborts. */
export async function fetchText(url: string, timeoutMs: number, init: RequestInit = {}): Promise<string> {
  // Safari 15 has neither AbortSignal.timeout nor AbortSignal.any.
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  init.signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(url, { ...init, cache: 'no-store', signal: controller.signal });
    if (!response.ok) throw new Error(`The host answered ${response.status}`);
    return await response.text();
  } finally {
    clearTimeout(timer);
    init.signal?.removeEventListener('abort', abort);
  }
}
