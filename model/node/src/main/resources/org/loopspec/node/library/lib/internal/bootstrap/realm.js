// What the rest of the library asks of its loader, which is bootstrap.js.
'use strict';

const host = internalBinding('loopspec');
const { isBuiltin } = require('module');

const BuiltinModule = {
  exists: host.exists,
  isBuiltin,
  canBeRequiredWithoutScheme: isBuiltin,
  /** @param {string} id */
  canBeRequiredByUsers: (id) => isBuiltin(`node:${id}`),
  /** @param {string} id */
  normalizeRequirableId: (id) => (isBuiltin(id) ? id.replace(/^node:/, '') : undefined),
  getAllBuiltinModuleIds: () => host.data('modules.json'),
  getCanBeRequiredByUsersWithoutSchemeList: () => host.data('modules.json'),
};

module.exports = Object.assign({ BuiltinModule }, { internalBinding, require });
