/* Node's timer lists on a clock of whole milliseconds, with any lag. Time moves only where it can change an order. */
#define LISTS 5
#define LONGEST 20

byte delay[LISTS] = { 10, 1, 20, 5, 2 };
byte head[LISTS] = { 0, 1, 2, 3, 4 };
byte rank[LISTS] = { 0, 1, 2, 3, 4 };
byte ranks = LISTS;
short due[N];
short now;
bool fired[N];
hidden byte k;

#define HEAD head[list]
#define LEADS(a, b) (due[head[a]] < due[head[b]] || (due[head[a]] == due[head[b]] && rank[a] < rank[b]))

active proctype loop() {
  byte id, gap, list;

  /* The script may be held up before any call. A wait past the longest delay is like any other such wait. */
  do
  :: id < N -> d_step { due[id] = now + delay[id % LISTS]; id++; gap = 0 }
  :: d_step { id > 0 && id < N && gap <= LONGEST -> gap++; now++ }
  :: id == N -> break
  od;

  do
  :: d_step {
       list = LISTS;
       for (k : 0 .. LISTS - 1) {
         if
         :: head[k] < N && (list == LISTS || LEADS(k, list)) -> list = k
         :: else
         fi
       };
       skip
     }
     if
     :: list == LISTS -> break
     :: else
     fi;
fire:
     skip;
     d_step {
       now = (due[HEAD] > now -> due[HEAD] : now);
       assert(HEAD < LISTS || fired[HEAD - LISTS]);
       fired[HEAD] = true;
       due[HEAD] = 0;
       HEAD = HEAD + LISTS
     }
     if
     :: HEAD < N -> goto fire
     :: d_step { HEAD < N && due[HEAD] > now -> rank[list] = ranks; ranks++ }
     :: HEAD >= N -> rank[list] = 0
     fi
  od
}
