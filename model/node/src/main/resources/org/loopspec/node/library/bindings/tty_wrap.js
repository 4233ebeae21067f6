// No descriptor is a terminal.
'use strict';

binding.isTTY = () => false;
