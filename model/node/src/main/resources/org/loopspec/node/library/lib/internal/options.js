// Node's command-line options, each as it is when none is given.
'use strict';

const values = internalBinding('loopspec').data('options.json');

module.exports = {
  /** @param {string} name */
  getOptionValue: (name) => values[name],
  getEmbedderOptions: () => ({}),
  getOptionsAsFlagsFromBinding: () => [],
  getAllowUnauthorized: () => process.env.NODE_TLS_REJECT_UNAUTHORIZED === '0',
};
