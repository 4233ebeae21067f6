'use strict';

Object.assign(exports, require('loopspec/machine').os);
