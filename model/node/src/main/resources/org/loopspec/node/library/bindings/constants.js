// The modelled machine runs Linux, whatever the user's runs.
'use strict';

const { ObjectAssign } = primordials;
const { errno, signals, dlopen, fs } = internalBinding('loopspec').data('linux.json');

/** @param {object} table */
const bare = (table) => ObjectAssign({ __proto__: null }, table);

ObjectAssign(exports.os, { errno: bare(errno), signals: bare(signals), dlopen: bare(dlopen) });
exports.fs = bare(fs);
