'use strict';

Object.assign(binding, require('loopspec/machine').os);
