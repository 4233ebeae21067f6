// What the library reads of the environment (src/node_credentials.cc).
'use strict';

exports.safeGetenv = (/** @type {string} */ name) => process.env[name];
exports.getTempDir = () => '/tmp';
