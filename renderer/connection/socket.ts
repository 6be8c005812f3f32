import type { Transport, TransportEvents } from './transport';

export function openSocket(origin: string, events: TransportEvents): Transport {
  const socket = new WebSocket(`${origin.replace(/^http/, 'ws')}/ws`);
  socket.onopen = () => events.opened();
  socket.onmessage = ({ data }) => events.received(typeof data === 'string' ? data : '');
  socket.onclose = ({ code }) => events.lost(code);
  return {
    send: (text) => socket.send(text),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
