import type { EventEmitter } from 'node:events';
import { Bonjour, type ServiceConfig } from 'bonjour-service';
import type { Log } from '../log';
import { rankedAddresses } from './addresses';

export interface MdnsOptions {
  /** Speak only at this address. */
  readonly bind?: string;
  readonly log: Log;
  readonly onOpen?: (socket: Bonjour) => void;
}

export interface MdnsSockets {
  current(): Bonjour[];
  /** Says goodbye on every socket, and opens new ones. */
  reopen(): void;
  close(): Promise<void>;
}

const POLL_MS = 2000;
/** A socket that never managed to bind may never report its goodbye as sent. */
const GOODBYE_MS = 500;
const ALL_ADDRESSES = [undefined, '0.0.0.0', '::'];

function openSocket(
  address: string,
  onError: (error: Error) => void,
  onWarning: (error: Error) => void,
): Bonjour {
  // These options pass untyped to multicast-dns. Bound to the address itself, a socket hears no multicast.
  const options = { interface: address, bind: '0.0.0.0' } as Partial<ServiceConfig>;
  const socket = new Bonjour(options, onError);
  // A taken port 5353 is reported here and not to the callback. Unheard, it ends the process.
  const { mdns } = (socket as unknown as { server: { mdns: EventEmitter } }).server;
  mdns.on('error', onError);
  // Failing to join the multicast group is only a warning. So is any odd packet, which has no system call.
  mdns.on('warning', (error: NodeJS.ErrnoException) => error.syscall && onWarning(error));
  return socket;
}

async function closeSocket(socket: Bonjour): Promise<void> {
  await new Promise((resolve) => {
    setTimeout(resolve, GOODBYE_MS).unref();
    socket.unpublishAll(resolve);
  });
  socket.destroy();
}

/**
 * Keeps one mDNS socket open for each IPv4 address, since a single one speaks only on the default
 * route. Sockets follow the addresses as they come and go, and one that fails is tried again.
 */
export function keepMdnsSockets({ bind, log, onOpen }: MdnsOptions): MdnsSockets {
  const sockets = new Map<string, Bonjour>();
  const failed = new Set<Bonjour>();
  const reported = new Set<string>();
  let addressesAtOpening = '';
  let work = Promise.resolve();

  function open(address: string): void {
    const report = (error: Error): void => {
      const line = `mDNS at ${address}: ${error.message}`;
      if (!reported.has(line)) log(line);
      reported.add(line);
    };
    const fail = (error: Error): void => {
      if (sockets.get(address) === socket) failed.add(socket);
      report(error);
    };
    const socket = openSocket(address, fail, report);
    sockets.set(address, socket);
    onOpen?.(socket);
  }

  async function closeWhere(isDone: (socket: Bonjour) => boolean): Promise<void> {
    const done = [...sockets].filter(([, socket]) => isDone(socket));
    for (const [address, socket] of done) {
      sockets.delete(address);
      failed.delete(socket);
    }
    await Promise.all(done.map(([, socket]) => closeSocket(socket)));
  }

  async function refresh(afresh: boolean): Promise<void> {
    const addresses = rankedAddresses().map(({ address }) => address);
    // Published records list the addresses of that moment, so any change outdates them all.
    const changed = addresses.join() !== addressesAtOpening;
    addressesAtOpening = addresses.join();
    await closeWhere((socket) => afresh || changed || failed.has(socket));
    for (const address of addresses) {
      if ((ALL_ADDRESSES.includes(bind) || address === bind) && !sockets.has(address)) open(address);
    }
  }

  /** One step at a time, so that an old socket's goodbye never follows a new one's hello. */
  function enqueue(step: () => Promise<void>): Promise<void> {
    work = work.then(step).catch((error: unknown) => log(`mDNS: ${String(error)}`));
    return work;
  }

  let isClosed = false;
  const timer = setInterval(() => void enqueue(() => refresh(false)), POLL_MS).unref();
  void enqueue(() => refresh(false));

  return {
    current: () => [...sockets.values()],
    reopen() {
      if (!isClosed) void enqueue(() => refresh(true));
    },
    close() {
      isClosed = true;
      clearInterval(timer);
      return enqueue(() => closeWhere(() => true));
    },
  };
}
