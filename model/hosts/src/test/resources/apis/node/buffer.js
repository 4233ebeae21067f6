const { StringDecoder } = require('string_decoder');
const text = Buffer.from('héllo €');
for (const encoding of ['utf8', 'hex', 'base64', 'base64url', 'latin1', 'ascii', 'utf16le']) {
  console.log(encoding, JSON.stringify(text.toString(encoding)), Buffer.from(text.toString(encoding), encoding));
}
console.log(text.length, Buffer.byteLength('€'), `${text}`, text.toString('utf8', 1, 3), JSON.stringify(Buffer.of(1, 256)));
console.log(Buffer.concat([text.subarray(0, 1), Uint8Array.of(33)]), Buffer.concat([text], 2), Buffer.alloc(5, 'ab'));
console.log(text.indexOf('l'), text.lastIndexOf('l'), text.includes(0xff), text.indexOf(Buffer.from('o'), -5));
console.log(text.equals(Buffer.from(text)), Buffer.compare(Buffer.of(1), Buffer.of(200)), Buffer.isBuffer(text.slice(1)));
const numbers = Buffer.alloc(8);
console.log(numbers.writeUInt16BE(258), numbers.writeInt32LE(-2, 2), numbers, numbers.readUInt32BE(0), numbers.readInt8(2));
numbers.slice(6).fill(7);
console.log(numbers.write('€€€'), text.copy(numbers, 5), numbers, [...Buffer.from('1g', 'hex')], Buffer.from(new ArrayBuffer(4), 1, 2));
for (const misuse of [() => Buffer.from(1), () => Buffer.from('a', 'x'), () => numbers.readInt32BE(6), () => numbers.writeUInt8(300)]) {
  try { misuse(); } catch (error) { console.log(error.code, error.message); }
}
const decoder = new StringDecoder('utf8');
console.log([decoder.write(text.subarray(0, 2)), decoder.write(text.subarray(2, 8)), decoder.end()]);
const streaming = new TextDecoder();
const bytes = new TextEncoder().encode('\ufeff€\ud800');
console.log(bytes, [streaming.decode(bytes.subarray(0, 4), { stream: true }), streaming.decode(bytes.subarray(4))]);
console.log(btoa('hi\xff'), atob(' aGk '));
try { atob('*'); } catch (error) { console.log(error.name); }
