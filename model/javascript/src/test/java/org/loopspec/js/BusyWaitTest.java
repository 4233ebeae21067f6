package org.loopspec.js;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.loopspec.js.operations.Operator;

/** Which loops are reported as busy-waits. */
class BusyWaitTest {
    private static final int DEADLINE = 20;

    /** A clock that ticks whenever it is read. */
    private static final class Clock extends Shell {
        int ticks;
        boolean waited;

        Clock() {
            super(Engine.node(24));
        }

        @Override
        public Value now() {
            return new Reading(ticks++);
        }

        @Override
        public void busyWait() {
            waited = true;
        }
    }

    private static final class Reading extends Symbolic {
        private final int time;

        Reading(int time) {
            this.time = time;
        }

        @Override
        public boolean isBigInt() {
            return false;
        }

        @Override
        public Value settle(Vm vm) {
            return Num.of(time);
        }

        @Override
        public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
            vm.noteSymbolicComparison();
            return null;
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "true|while (now() < end);",
                "true|let t; do t = now(); while (t < end)",
                "true|let t; const read = () => { t = now() }; for (;;) { read(); if (t > end) break }",
                "true|while (now() < end) for (let i = 0; i < 3; i++) Math.sqrt(i)",
                "true|while (now() < end) { const scratch = []; scratch.push({}) }",
                "true|let n = 0; while (now() < end) n++",
                "false|let n = 0; while (now() < end) n++; console.log(n)",
                "false|let n = 0; const count = () => n++; while (now() < end) count()",
                "false|const seen = []; while (now() < end) seen.push(1)",
                "false|while (now() < end) console.log()",
                "false|const o = { n: 0 }; while (now() < end) { o.n++; for (let i = 0; i < 3; i++) now() < 0 }",
                "false|for (const a of Array(9)) now() < end",
                "false|(async () => { while (now() < end) await 0 })()"
            })
    void aBusyWaitChangesNothingButReadings(boolean expected, String loop) {
        Clock clock = new Clock();
        clock.runBody("const end = " + DEADLINE + ";" + loop);
        clock.drain();
        assertEquals(expected, clock.waited);
    }
}
