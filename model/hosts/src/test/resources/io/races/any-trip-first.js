// The size of the pool is a setting, so any job can finish first.
const crypto = require('crypto');
let first;
for (let job = 1; job <= 5; job++) {
  crypto.pbkdf2('secret', 'salt', job === 5 ? 1 : 50, 4, 'sha256', () => first || console.log((first = job)));
}
