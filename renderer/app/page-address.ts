import { watch } from 'vue';
import { knownSecret, settleSecret, trySecret } from '../connection/identity';
import { useTableStore, type Target } from '../stores/table';

/** Longer than any real code or secret, and short enough for the host to read the hello. */
const MAX_LENGTH = 100;

function valueIn(parameters: URLSearchParams, name: string): string | undefined {
  return parameters.get(name)?.slice(0, MAX_LENGTH) || undefined;
}

function targetIn(address: URL): Target {
  return {
    origin: address.origin,
    role: address.searchParams.has('display') ? 'display' : 'player',
    secret: valueIn(new URLSearchParams(address.hash.slice(1)), 'secret'),
    code: valueIn(address.searchParams, 'code'),
  };
}

/** What a reload needs. The secret is left out, since the address bar may be on the TV. */
function addressOf({ role, code }: Target): string {
  const parameters = [role === 'display' && 'display', code && `code=${encodeURIComponent(code)}`];
  const query = parameters.filter(Boolean).join('&');
  return query === '' ? '/' : `/?${query}`;
}

/** In a browser, the page's address says which table this is, and as what. */
export function followPageAddress(): void {
  const table = useTableStore();

  function connect(): void {
    const target = targetIn(new URL(location.href));
    if (target.secret) trySecret(target.secret);
    table.connect({ ...target, secret: knownSecret(target.role) });
  }

  watch(
    () => table.snapshot?.you.isHost,
    (isHost) => isHost !== undefined && table.target?.secret && settleSecret(table.target.secret, isHost),
    { flush: 'sync' },
  );

  function showAddress(): void {
    if (table.target) history.replaceState(history.state, '', addressOf(table.target));
  }

  watch(() => table.target, showAddress, { flush: 'sync' });
  // Back stays on the page, whose earlier entries may be from before it became a display.
  addEventListener('popstate', () => location.hash.includes('secret=') || showAddress());
  // Pasting the address that manages the table into an open tab loads no page.
  addEventListener('hashchange', () => location.hash.includes('secret=') && connect());
  connect();
}
