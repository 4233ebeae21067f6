// What the library reads of the environment (src/node_credentials.cc).
'use strict';

binding.safeGetenv = (/** @type {string} */ name) => process.env[name];
binding.getTempDir = () => '/tmp';
