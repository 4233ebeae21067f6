// What the library asks of the async hooks. The model keeps only the async context, as Node 24 does, and calls no
// hook. So the resources in which Node 20 and 22 keep their stores are stood in for by that context.
'use strict';

const { Proxy, Symbol } = primordials;
const host = internalBinding('loopspec');
const { constants, Providers, async_hook_fields: hookCounts } = internalBinding('async_wrap');
const { async_id_symbol, trigger_async_id_symbol, owner_symbol } = internalBinding('symbols');
const { getContinuationPreservedEmbedderData: context, setContinuationPreservedEmbedderData: setContext } =
  internalBinding('async_context_frame');

const MAIN_ID = 1;
const kContext = host.privateSymbol('context');

/** @type {unknown[]} */
const hooks = [];
let lastId = MAIN_ID;

/**
 * The innermost `AsyncResource` whose scope is running.
 * @type {{id: number, triggerId: number, resource: any, outerContext: unknown, outer: any} | undefined}
 */
let scope;

/** The running resource, as `AsyncLocalStorage` sees it in Node 20 and 22. */
const stores = new Proxy(
  {},
  /** @type {ProxyHandler<object>} */ ({
    get: (_, key) => context()?.[key],
    has: (_, key) => key in (context() ?? {}),
    set(_, key, store) {
      setContext({ ...context(), [key]: store });
      return true;
    },
  }),
);

/** Only `AsyncLocalStorage` enables a hook in Node 20 and 22, and only there. */
const initHooksExist = () => hookCounts[constants.kInit] > 0;

module.exports = {
  symbols: {
    async_id_symbol,
    trigger_async_id_symbol,
    owner_symbol,
    init_symbol: Symbol('init'),
    before_symbol: Symbol('before'),
    after_symbol: Symbol('after'),
    destroy_symbol: Symbol('destroy'),
    promise_resolve_symbol: Symbol('promiseResolve'),
  },
  constants,
  asyncWrap: { Providers },
  kNoPromiseHook: Symbol('kNoPromiseHook'),

  newAsyncId: () => ++lastId,
  getOrSetAsyncId: () => MAIN_ID,
  getDefaultTriggerAsyncId: () => scope?.id ?? MAIN_ID,
  /** @type {(id: number, block: Function, ...args: unknown[]) => unknown} */
  defaultTriggerAsyncIdScope: (id, block, ...args) => block(...args),
  executionAsyncId: () => scope?.id ?? host.sample('an async id', MAIN_ID),
  triggerAsyncId: () => scope?.triggerId ?? host.sample('an async id', 0),
  hasAsyncIdStack: () => scope !== undefined,
  executionAsyncResource() {
    if (!host.isProgramAt(1)) return stores;
    return scope?.resource ?? host.refuse('async_hooks.executionAsyncResource');
  },

  getHookArrays() {
    if (host.isProgramAt(2)) host.refuse('a hook of async_hooks.createHook');
    return [hooks, hookCounts];
  },
  initHooksExist,
  enabledHooksExist: initHooksExist,
  destroyHooksExist: () => false,

  /** @type {(id: number, type: string, triggerId: number, resource: any) => void} */
  emitInit(id, type, triggerId, resource) {
    resource[kContext] = context();
  },
  /** @type {(id: number, triggerId: number, resource: any) => void} */
  emitBefore(id, triggerId, resource) {
    scope = { id, triggerId, resource, outerContext: context(), outer: scope };
    if (initHooksExist()) setContext(resource[kContext]);
  },
  emitAfter() {
    if (!scope) return;
    if (initHooksExist()) scope.resource[kContext] = context();
    setContext(scope.outerContext);
    scope = scope.outer;
  },

  emitDestroy() {},
  enableHooks() {},
  disableHooks() {},
  updatePromiseHookMode() {},
  registerDestroyHook() {},
  clearDefaultTriggerAsyncId() {},
  useDomainTrampoline() {},
};
