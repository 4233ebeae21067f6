// No binding of the model publishes to a channel.
'use strict';

exports.linkNativeChannel = () => {};
exports.getOrCreateChannelIndex = () => undefined;
