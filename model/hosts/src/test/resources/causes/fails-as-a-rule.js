// The usual run fails, so it is a passing one that must be looked for.
const assert = require('assert');
let ready = false;
require('fs').stat('.', () => assert(ready));
setTimeout(() => (ready = true), 20);
