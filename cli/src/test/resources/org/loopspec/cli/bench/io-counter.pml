byte sizes[N];
byte pending = N;
hidden byte i;

/* A callback is one step. It never terminates, which spares Spin the states in which processes die. */
active [N] proctype callback() {
  d_step {
    sizes[_pid] = 1;
    pending--;
    if
    :: pending == 0 -> for (i : 0 .. N - 1) { assert(sizes[i] > 0) }
    :: else
    fi
  }
end:
  false
}
