// TLS is not modelled. As it loads, http2-wrapper (and so got) makes a TLS socket over a stream, and never uses it.
'use strict';

const host = internalBinding('loopspec');

/** @param {object} handle */
binding.wrap = (handle) => {
  if (!(handle instanceof internalBinding('js_stream').JSStream)) host.refuse('TLS');
  return Object.create(binding.TLSWrap.prototype, {
    onread: { writable: true },
    getAsyncId: { value: () => 1 },
    readStart: { value: () => 0 },
    setVerifyMode: { value() {} },
  });
};
