// HTTP/2 is not modelled, but undici and many packages load it.
'use strict';

binding.setCallbackFunctions = () => {};
