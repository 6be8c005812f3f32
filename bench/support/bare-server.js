// The floor of a move: no parsing and no game, only the write, the sync and the sends.
import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import { WebSocketServer } from 'ws';

const file = openSync(process.argv[2], 'a');
const sockets = [];
let moves = [];

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => process.send(server.address().port));

server.on('connection', (socket) => {
  sockets.push(socket);
  socket.on('message', () => {
    const { line, snapshots } = moves.shift();
    writeSync(file, line);
    fdatasyncSync(file);
    snapshots.forEach((snapshot, viewer) => sockets[viewer].send(snapshot));
  });
});

process.on('message', (coming) => {
  moves = coming;
  process.send(null);
});
process.on('disconnect', () => process.exit());
