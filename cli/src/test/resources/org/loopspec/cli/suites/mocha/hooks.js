exports.mochaHooks = {
  beforeEach() {
    this.fromRootHook = true;
  },
};
