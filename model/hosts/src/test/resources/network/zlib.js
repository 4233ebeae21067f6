const zlib = require('zlib');

const text = 'hello world '.repeat(5000);
const gzip = zlib.gzipSync(text);
const attempt = (work) => {
  try {
    console.log(String(work()));
  } catch (error) {
    console.log(error.code, error.message);
  }
};
const dictionary = Buffer.from('hello world');

attempt(() => zlib.inflateRawSync(zlib.deflateRawSync(text, { level: 1 })).equals(Buffer.from(text)));
attempt(() => zlib.unzipSync(Buffer.concat([zlib.gzipSync('a'), zlib.gzipSync('b'), Buffer.alloc(3)])));
attempt(() => zlib.inflateSync(zlib.deflateSync('hello', { dictionary }), { dictionary }));
attempt(() => zlib.inflateSync(zlib.deflateSync('hello', { dictionary })));
attempt(() => zlib.gunzipSync(gzip.subarray(0, 30)));
attempt(() => zlib.gunzipSync(Buffer.concat([gzip.subarray(0, -8), Buffer.alloc(8)])));
attempt(() => zlib.gunzipSync('plain'));
attempt(() => zlib.crc32('b', zlib.crc32('a')));

let chunks = 0;
zlib.createGunzip().on('data', () => chunks++).on('end', () => console.log(chunks, 'chunks')).end(gzip);
