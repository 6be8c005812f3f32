// The floor of the time from a finger to the TV: a touch on one page is written and synced, and moves a box on all.
import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

const PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<div id="card" style="width: 100px; height: 140px; background: red"></div>
<script>
  const socket = new WebSocket('ws://' + location.host);
  let moves = 0;
  card.onclick = () => socket.send('{"type":"play","seat":0,"card":"AS"}');
  socket.onmessage = () => {
    card.style.transform = 'translateY(' + 20 * ++moves + 'px)';
    card.dataset.moves = moves;
  };
</script>`;

const file = openSync(process.argv[2], 'a');
const http = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(PAGE));
const server = new WebSocketServer({ server: http });

server.on('connection', (socket) =>
  socket.on('message', (move) => {
    writeSync(file, `${move}\n`);
    fdatasyncSync(file);
    for (const client of server.clients) client.send(String(move));
  }),
);

http.listen(0, '127.0.0.1', () => process.send(http.address().port));
process.on('disconnect', () => process.exit());
