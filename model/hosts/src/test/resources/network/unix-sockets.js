const fs = require('fs');
const http = require('http');
const net = require('net');
const { once } = require('events');

process.umask(0o022);
const folder = fs.mkdtempSync(`${require('os').tmpdir()}/sockets-`);
process.chdir(folder);

const codeOf = (emitter) => once(emitter, 'error').then(([error]) => `${error.syscall} ${error.code}`);
const listening = (path, onConnection) => net.createServer({ allowHalfOpen: true }, onConnection).listen(path);
const closed = (server) => new Promise((resolve) => server.close(resolve));
const attempt = (call) => {
  try {
    return call();
  } catch (error) {
    return error.code;
  }
};

/** The events of a socket until it closes. */
function story(socket) {
  const events = [];
  for (const name of ['connect', 'data', 'end', 'finish', 'error']) {
    socket.on(name, (detail = '') => events.push(`${name} ${detail.code ?? detail}`.trim()));
  }
  return new Promise((resolve) => socket.on('close', () => resolve(events.join(', '))));
}

async function names() {
  const server = listening('a', (socket) => socket.end('hello').resume());
  const status = fs.statSync('a');
  console.log(server.address(), status.isSocket(), status.mode.toString(8), status.size);
  console.log(fs.readdirSync('.', { withFileTypes: true })[0].isSocket());
  console.log(attempt(() => fs.readFileSync('a')), attempt(() => fs.statSync('a/b')), attempt(() => fs.mkdirSync('a')));
  fs.writeFileSync('file', '');
  for (const path of ['a', 'file', 'no/a', 'file/a']) console.log(path, await codeOf(listening(path)));
  for (const path of ['none', 'file', '.', 'file/a', '\0none']) console.log(await codeOf(net.connect(path)));
  fs.renameSync('a', 'b');
  fs.symlinkSync('b', 'link');
  const client = net.connect('link');
  console.log(client.address(), client.remoteAddress, await story(client));
  await closed(server);
  console.log(fs.readdirSync('.'), await codeOf(net.connect('b')));
}

async function abstractName() {
  const name = `\0${folder}`;
  const server = listening(name, (socket) => socket.pipe(socket));
  console.log(await codeOf(listening(name)), await story(net.connect(name).end('echo')));
  await closed(server);
  console.log(await codeOf(net.connect(name)));
}

async function endings() {
  const cases = {
    'a write to a closed peer': (client, peer) => (peer.destroy(), client.write('x')),
    'closing with data unread': (client, peer) => (client.write('x'), peer.destroy()),
    'the same, with data for the other': (client, peer) => (peer.write('y', () => peer.destroy()), client.write('x')),
    'a shutdown towards a closed peer': (client, peer) => (peer.destroy(), client.end()),
  };
  for (const [name, act] of Object.entries(cases)) {
    const server = listening('c');
    const client = net.connect('c');
    const [[peer]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
    const told = story(client);
    act(client, peer);
    // Node 20 takes a short read from a closed peer for the end.
    console.log(`${name}:`, (await told).replace(/(data y).*/, '$1'));
    await closed(server);
  }
  const server = listening('c');
  const early = story(net.connect('c'));
  server.close();
  console.log('never accepted:', await early, fs.existsSync('c'));
}

async function backPressure() {
  const server = listening('d', async (socket) => {
    let size = 0;
    for await (const chunk of socket) size += chunk.length;
    console.log('read', size);
  });
  const client = net.connect('d').resume();
  await once(client, 'connect');
  console.log(client.write(Buffer.alloc(1e6)), client.writableLength);
  await once(client.end(), 'close');
  await closed(server);
}

async function overHttp() {
  const server = http.createServer((request, response) => response.end(request.url)).listen('web');
  const [response] = await once(http.get({ socketPath: 'web', path: '/ping' }), 'response');
  console.log(response.statusCode, `${await response.toArray()}`);
  await closed(server);
}

(async () => {
  for (const part of [names, abstractName, endings, backPressure, overHttp]) await part();
  fs.rmSync(folder, { recursive: true });
})();
