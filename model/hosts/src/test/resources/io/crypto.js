// Digests and derived keys.
const crypto = require('crypto');
console.log(crypto.createHash('md5').update('é').update(Buffer.from('b')).digest('hex'));
console.log(crypto.createHash('sha3-256').update('61', 'hex').digest('base64'));
console.log(crypto.createHmac('sha256', '').update('a').digest('hex'));
console.log(crypto.pbkdf2Sync('', '', 3, 40, 'sha1').toString('hex'));
console.log(crypto.timingSafeEqual(Buffer.from('a'), Buffer.from('b')));
crypto.scrypt('password', 'NaCl', 20, { N: 16, r: 2, p: 2 }, (error, key) => console.log(key.toString('hex'), error));
