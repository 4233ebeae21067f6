// No binding of the model publishes to a channel.
'use strict';

binding.linkNativeChannel = () => {};
binding.getOrCreateChannelIndex = () => undefined;
