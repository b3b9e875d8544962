import { createSocket } from 'node:dgram';
import { once } from 'node:events';

/** Answers every question with one IPv4 address, good for ten minutes, as Docker's name server does for a service. */
export async function nameServer() {
  const socket = createSocket('udp4');
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  const server = { host: `127.0.0.1:${socket.address().port}`, answer: '127.0.0.1', close: () => socket.close() };
  socket.on('message', (question, { port, address }) => {
    const header = Buffer.from('81800001000100000000', 'hex');
    const record = Buffer.from('c00c00010001000002580004', 'hex');
    const answer = Buffer.from(server.answer.split('.').map(Number));
    socket.send([question.subarray(0, 2), header, question.subarray(12), record, answer], port, address);
  });
  return server;
}
