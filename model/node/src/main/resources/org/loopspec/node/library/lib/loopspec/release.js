// Tells the process object which release of Node this is. The library looks at that while it loads.
'use strict';

const { versions, features, release, methods, moduleMethods } = internalBinding('loopspec').data('process.json');

Object.assign(process, { version: `v${versions.node}`, versions, features, release });

/** The names of the methods of the real `process` and `Module`. */
module.exports = { methods, moduleMethods };
