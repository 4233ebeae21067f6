// What lib/internal/process/pre_execution.js does before the program's first line.
'use strict';

require('loopspec/release');
require('internal/util/debuglog').initializeDebugEnv(process.env.NODE_DEBUG);
require('loopspec/stacks');
require('loopspec/process');
require('loopspec/globals');
require('loopspec/module').complete(require('module'));
