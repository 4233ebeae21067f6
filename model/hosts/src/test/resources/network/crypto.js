const crypto = require('crypto');
const { Readable } = require('stream');

const key = crypto.createSecretKey(Buffer.from('key'));
console.log(crypto.createHash('sha1').update('a').copy().update('62', 'hex').digest('hex'));
console.log(crypto.createHmac('sha256', key).update('a').digest('base64url'), key.symmetricKeySize);
console.log(crypto.randomUUID().length, crypto.randomBytes(5).length, crypto.randomInt(1, 2));
try {
  crypto.createHash('none');
} catch (error) {
  console.log(error.message);
}
Readable.from(['a', 'b']).pipe(crypto.createHash('md5')).setEncoding('hex').on('data', (digest) => {
  console.log(digest);
  crypto.pbkdf2('a', 'b', 2, 8, 'sha1', async (error, derived) => {
    console.log(derived.toString('hex'), Buffer.from(await crypto.subtle.digest('SHA-256', derived)).toString('hex'));
  });
});
