// No category of trace events is ever enabled.
'use strict';

const { Uint8Array } = primordials;

binding.getCategoryEnabledBuffer = () => new Uint8Array(1);
binding.isTraceCategoryEnabled = () => false;
binding.getEnabledCategories = () => undefined;
binding.trace = () => {};
