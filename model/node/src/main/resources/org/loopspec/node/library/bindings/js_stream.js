// A handle over a stream, which only TLS and HTTP/2 would use. It can be made, and carries nothing.
'use strict';

const host = internalBinding('loopspec');

function JSStream() {}

JSStream.prototype = Object.create(binding.JSStream.prototype, {
  isStreamBase: { value: true },
  onread: { writable: true },
  getAsyncId: { value: () => 1 },
  readStart: {
    /** @this {{onreadstart: () => number}} */
    value() {
      return this.onreadstart();
    },
  },
  readBuffer: { value: () => host.refuse('TLS over a stream') },
});

binding.JSStream = JSStream;
