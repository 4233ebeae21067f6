// No category of trace events is ever enabled.
'use strict';

const { Uint8Array } = primordials;

exports.getCategoryEnabledBuffer = () => new Uint8Array(1);
exports.isTraceCategoryEnabled = () => false;
exports.getEnabledCategories = () => undefined;
exports.trace = () => {};
