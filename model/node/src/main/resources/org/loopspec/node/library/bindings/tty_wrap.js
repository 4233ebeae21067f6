// No descriptor is a terminal.
'use strict';

exports.isTTY = () => false;
