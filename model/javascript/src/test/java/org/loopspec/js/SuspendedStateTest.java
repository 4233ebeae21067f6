package org.loopspec.js;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Suspended frames and closures are heap data, which can be forked and compared. */
class SuspendedStateTest {
    /** The state after a body has run with a given value for the expression {@code input()}. */
    private static Fingerprint stateAfter(String body, int input) {
        Shell shell = new Shell(Engine.node(24));
        shell.runScript("var input = () => " + input);
        Value result = shell.runBody(body);
        shell.vm.set(shell.global, "input", Value.UNDEFINED);
        Fingerprinter fingerprinter = new Fingerprinter(shell.vm.freeze(), (symbolic, tracer) -> {});
        fingerprinter.value(result);
        fingerprinter.items(shell.jobs);
        return fingerprinter.finish();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(async () => { let a = input(); a++; await 0; a = 1; console.log(a) })()",
                "(async () => { for (let i = 0; i < input(); i++) ({}); await 0 })()",
                "const g = (function* () { [input()]; yield })(); g.next(); return g",
                "let unused = input(), used = 1; (() => unused++)(); return () => used++"
            })
    void valuesThatCannotBeReadAgainDoNotKeepStatesApart(String body) {
        assertEquals(stateAfter(body, 1), stateAfter(body, 2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(async () => { const a = input(); await 0; console.log(a) })()",
                "(async () => console.log(input() + await 0))()",
                "(async () => { const a = input(); try { await 0 } catch { console.log(a) } })()",
                "(async () => { try { return input() } finally { await 0 } })()",
                "(async () => { if (input() == 1) await 0; else await 0 })()",
                "const g = (function* () { for (const a of [0, 0, 0]) yield })(); for (let i = 0; i < input(); i++) g.next(); return g",
                "const g = (async function* () { await 0 })(); g.next(); g.next(input()); return g",
                "const a = input(); return () => a",
                "return input() == 1 ? () => {} : () => {}"
            })
    void valuesAndPlacesThatMatterDo(String body) {
        assertNotEquals(stateAfter(body, 1), stateAfter(body, 2));
    }

    @Test
    void eachForkOfAHeapResumesAGeneratorForItself() {
        Shell shell = new Shell(Engine.node(24));
        Value next = shell.runBody("""
                let calls = 0;
                const g = (function* () { for (let sum = 0; ; ) sum += yield sum + '/' + calls++ })();
                g.next();
                return n => g.next(n).value""");
        Heap heap = shell.vm.freeze();
        Vm first = new Vm(heap, shell);
        assertEquals(Str.of("1/1"), first.call(next, Value.UNDEFINED, Num.of(1)));
        assertEquals(Str.of("5/1"), new Vm(heap, shell).call(next, Value.UNDEFINED, Num.of(5)));
        assertEquals(Str.of("3/2"), first.call(next, Value.UNDEFINED, Num.of(2)));
    }
}
