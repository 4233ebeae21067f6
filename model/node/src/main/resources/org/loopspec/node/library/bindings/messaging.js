// The model's own functions throw this class too, so there is only one.
'use strict';

exports.DOMException = internalBinding('loopspec').originals.DOMException;
