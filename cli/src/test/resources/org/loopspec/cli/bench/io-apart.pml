/* A callback and its microtasks are one step. Everything is local, so Spin's partial-order reduction applies. */
active [N] proctype callback() {
  byte result;
  d_step { result = 1 + _pid; assert(result > _pid); result = 0 }
}
