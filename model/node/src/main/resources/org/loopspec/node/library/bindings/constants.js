// The modelled machine runs Linux, whatever the user's runs.
'use strict';

const { ObjectAssign, ObjectDefineProperty, ObjectValues } = primordials;

const READ_ONLY = { __proto__: null, writable: false, configurable: false };
const { errno, signals, dlopen, fs } = internalBinding('loopspec').data('linux.json');

/** @param {object} table */
const bare = (table) => ObjectAssign({ __proto__: null }, table);

ObjectAssign(exports.os, { errno: bare(errno), signals: bare(signals), dlopen: bare(dlopen) });
exports.fs = bare(fs);

for (const table of [exports.fs, exports.zlib, exports.crypto, ...ObjectValues(exports.os)]) {
  for (const name in table) ObjectDefineProperty(table, name, READ_ONLY);
}
