const { Readable, Transform, pipeline } = require('stream');
const { text } = require('stream/consumers');

const shout = new Transform({ transform: (chunk, encoding, done) => done(null, `${chunk}`.toUpperCase()) });
for (const event of ['finish', 'end', 'close']) shout.on(event, () => console.log(event));
const lines = require('readline').createInterface({ input: pipeline(Readable.from(['a\nb', 'c\n']), shout, () => {}) });
lines.on('line', (line) => process.stdout.write(`${line}\n`));

setTimeout(async () => {
  const bytes = new Blob(['h', new Uint8Array([0xc3]), new Uint8Array([0xa9, 0xed, 0xa0, 0xb5])]).stream();
  console.log(escape(await text(bytes.pipeThrough(new TextDecoderStream()))));
});
