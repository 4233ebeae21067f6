// One exchange, with the events of each side in order.
const net = require('net');
const seen = { client: [], server: [] };
const watch = (side, socket) => ['connect', 'ready', 'end', 'finish', 'close'].forEach((name) => socket.on(name, () => seen[side].push(name)));
const server = net.createServer((peer) => {
  watch('server', peer);
  seen.server.push(peer.remoteAddress);
  peer.on('close', () => seen.server.push(peer.remoteAddress, typeof peer.localPort));
  peer.pipe(peer);
});
server.listen(0, () => {
  const client = net.connect(server.address().port).setEncoding('utf8');
  watch('client', client);
  client.write('héllo', () => seen.client.push('written'));
  client.on('data', (text) => client.end(() => seen.client.push('ended ' + text)));
  client.on('close', () => server.close());
});
process.on('exit', () => console.log(seen.client.join() + '\n' + seen.server.join()));
