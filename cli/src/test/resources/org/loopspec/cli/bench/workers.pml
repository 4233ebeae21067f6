/* The three programs of workers. -DIDS records the last writer, and -DLOST claims that no update is lost. */
#define WORKERS (N / 2)

byte count;
byte pending = WORKERS;
short writer = -1;

active [WORKERS] proctype worker() {
  byte seen;
  seen = count;
  d_step {
    count = seen + 1;
    seen = 0;
    pending--;
#if defined(IDS)
    writer = _pid;
    assert(pending > 0 || (count >= 1 && count <= WORKERS && writer >= 0))
#elif defined(LOST)
    assert(pending > 0 || count == WORKERS)
#else
    assert(pending > 0 || (count >= 1 && count <= WORKERS))
#endif
  }
end:
  false
}
