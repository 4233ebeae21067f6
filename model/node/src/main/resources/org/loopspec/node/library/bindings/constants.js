// The modelled machine runs Linux, whatever the user's runs.
'use strict';

const { ObjectAssign, ObjectDefineProperty, ObjectValues } = primordials;

const READ_ONLY = { __proto__: null, writable: false, configurable: false };
const { errno, signals, dlopen, fs } = internalBinding('loopspec').data('linux.json');

/** @param {object} table */
const bare = (table) => ObjectAssign({ __proto__: null }, table);

ObjectAssign(binding.os, { errno: bare(errno), signals: bare(signals), dlopen: bare(dlopen) });
binding.fs = bare(fs);

for (const table of [binding.fs, binding.zlib, binding.crypto, ...ObjectValues(binding.os)]) {
  for (const name in table) ObjectDefineProperty(table, name, READ_ONLY);
}
