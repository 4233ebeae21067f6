// Every way of cutting a message in two gives the same calls, and each fault has llhttp's code, reason and position.
const { HTTPParser: Parser } = require('_http_common');

function parse(kind, pieces, flags) {
  const parser = new Parser();
  const seen = [];
  let body = '';
  parser.initialize(kind, {}, 200, flags);
  parser[Parser.kOnHeaders] = (headers) => seen.push(headers);
  parser[Parser.kOnHeadersComplete] = (...head) => (seen.push(head), 0);
  parser[Parser.kOnBody] = (bytes) => (body += bytes);
  parser[Parser.kOnMessageComplete] = () => seen.push(`end ${body}`);
  let offset = 0;
  for (const piece of pieces) {
    const result = parser.execute(Buffer.from(piece, 'latin1'));
    if (result instanceof Error) return [...seen, result.code, result.reason, offset + result.bytesParsed];
    if (result < piece.length) return [...seen, offset + result];
    offset += piece.length;
  }
  return [...seen, parser.finish()?.code];
}

const post = (rest) => `POST / HTTP/1.1\r\n${rest}`;
const chunked = (rest) => post(`Transfer-Encoding: chunked\r\n\r\n${rest}`);
const REQUESTS = [
  '\r\nGET /a?b#c HTTP/1.0\r\nA: 1 \r\nB:\r\nConnection: x, Keep-Alive\r\n\r\nGET * HTTP/1.1\r\n\r\n',
  'GET http://u@h:1/p HTTP/1.1\r\nConnection: close\r\n\r\n\r\nmore',
  'CONNECT h:1 HTTP/1.1\r\n\r\ntunnel',
  'GET / HTTP/1.1\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\nframes',
  'PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n',
  'hello',
  'GETS / HTTP/1.1\r\n\r\n',
  'PLAY / HTTP/1.1\r\n\r\n',
  'GET /\x80 HTTP/1.1\r\n\r\n',
  'GET /\t HTTP/1.1\r\n\r\n',
  'GET h:/x HTTP/1.1\r\n\r\n',
  'GET / HTTP/1.2\r\n\r\n',
  'GET / HTTX/1.1\r\n\r\n',
  'GET / HTTP/1.1\nA: 1\n\n',
  'GET / HTTP/1.1\r\n',
  post('Content-Length: 3\r\n\r\nabc'),
  post('Content-Length: 3\r\nContent-Length: 3\r\n\r\nabc'),
  post('Content-Length: 1x\r\n\r\n'),
  post('Content-Length:\r\n\r\n'),
  post('Content-Length: 99999999999999999999\r\n\r\n'),
  post('Content-Length : 1\r\n\r\na'),
  post('Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n'),
  post('Transfer-Encoding: chunked, gzip\r\n\r\n'),
  post('Transfer-Encoding: gzip\r\n\r\n'),
  post(' A: 1\r\n\r\n'),
  post('A B: 1\r\n\r\n'),
  post('A: 1\r\n 2\r\n\r\n'),
  post('A: \x01\r\n\r\n'),
  post('A: 1\nB: 2\r\n\r\n'),
  post('A: 1\rB: 2\r\n\r\n'),
  post(`A: ${'a'.repeat(200)}\r\n\r\n`),
  post(`${'A: 1\r\n'.repeat(33)}\r\n`),
  chunked('2;a=b;c="d\\""\r\nab\r\nA\r\n0123456789\r\n0\r\nT: 1\r\n\r\n'),
  chunked('g\r\n'),
  chunked('1 \r\na\r\n0\r\n\r\n'),
  chunked('1\na\n0\n\n'),
  chunked('1\r\nab\r\n'),
  chunked('1;\r\n'),
  chunked('1;a b\r\n'),
];
const RESPONSES = [
  'HTTP/1.1 200 All fine\r\n\r\nto the end',
  'HTTP/1.1 100\r\n\r\nHTTP/1.1 204 \r\nContent-Length: 1\r\n\r\n',
  'HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\nframes',
  'HTTP/1.1 200 OK\r\nTransfer-Encoding: gzip, chunked\r\n\r\n1\r\na\r\n0\r\n\r\n',
  'HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nab',
  'HTTP/1.1 2000 OK\r\n\r\n',
  'HTTP/1.1 200 OK\n\n',
  'HTTP/1.1  200\r\n\r\n',
  'bad',
];

for (const [kind, messages] of [[Parser.REQUEST, REQUESTS], [Parser.RESPONSE, RESPONSES]]) {
  for (const message of messages) {
    for (const flags of [Parser.kLenientNone, Parser.kLenientAll]) {
      const whole = JSON.stringify(parse(kind, [message], flags));
      const isSound = !whole.includes('HPE_') && !whole.includes('true,true]');
      let differing = 0;
      for (let cut = 1; isSound && !message.endsWith('tunnel') && cut < message.length; cut++) {
        if (JSON.stringify(parse(kind, [message.slice(0, cut), message.slice(cut)], flags)) !== whole) differing++;
      }
      console.log(whole, differing);
    }
  }
}
