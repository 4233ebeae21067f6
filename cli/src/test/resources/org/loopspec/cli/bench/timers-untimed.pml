/* Time is abstracted away by hand: the lists take turns in any order. That allows orders that Node does not. */
#define LISTS 5

bool fired[N];

active [LISTS] proctype list() {
  byte id = _pid;
end:
  do
  :: d_step { id < N -> assert(id < LISTS || fired[id - LISTS]); fired[id] = true; id = id + LISTS }
  od
}
