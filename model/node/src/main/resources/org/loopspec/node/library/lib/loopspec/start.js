// What lib/internal/process/pre_execution.js does before the program's first line.
'use strict';

const { versions, features, release } = internalBinding('loopspec').data('process.json');
Object.assign(process, { version: `v${versions.node}`, versions, features, release });

require('internal/util/debuglog').initializeDebugEnv(process.env.NODE_DEBUG);
require('loopspec/process');
require('loopspec/globals');
