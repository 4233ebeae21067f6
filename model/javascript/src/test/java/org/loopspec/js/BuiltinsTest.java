package org.loopspec.js;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.js.operations.Operator;
import org.loopspec.js.program.Program;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.NotModelled;

/** The built-ins against recordings of Node, and what no recording can show: refusals, limits and states. */
class BuiltinsTest {
    @TestFactory
    List<DynamicTest> printsWhatNodePrints() throws IOException {
        return LanguageTest.recordingsIn("builtins");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Intl.Locale('en')",
                "(1).toLocaleString('de', { roundingMode: 'floor' })",
                "Date.parse('the 3rd of May')",
                "new ArrayBuffer(1, { maxByteLength: 2 })",
                "RegExp.$1",
                "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)"
            })
    void refusesWhatItWouldGetWrongEvenInsideTry(String code) {
        assertThrows(NotModelled.class, () -> run("try { " + code + " } catch (e) {}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/(a+)+$/.test('a'.repeat(50) + 'b')",
                "new Array(2 ** 32 - 1).indexOf(1)",
                "const s = new Set([0]); s.forEach(n => s.add(n + 1))",
                "'a'.repeat(2 ** 28)",
                "new Uint8Array(2 ** 31)",
                "JSON.parse('['.repeat(1e5))"
            })
    void stopsAtALimit(String code) {
        assertThrows(LimitExceeded.class, () -> Shell.onLargeStack(() -> run(code)));
    }

    @Test
    void aFrozenHeapKeepsItsCollectionsAndBytes() {
        Shell shell = run(
                "var m = new Map([[1, 'a']]), keys = m.keys(), u = new Uint8Array(1), d = new Date(0), a = [1, 2];");
        Heap before = shell.vm.freeze();
        shell.runScript("keys.next(); m.delete(1); m.set(2, 'b'); u[0] = 7; d.setTime(5); a.unshift(0);");
        Program report = Program.script("report.js", "[...keys, ...m, u, +d, a].join(' ')", before.engine());
        assertEquals(Str.of("1 1,a 0 0 1,2"), new Vm(before, shell).runScript(report, shell.global));
    }

    @Test
    void eachHeapKeepsItsOwnPagesOfALargeArrayAndMap() {
        Shell shell = run("var a = Array.from({ length: 3000 }, (_, i) => i), m = new Map(a.entries());");
        String report = "[a.length, a[0], a[2000], a.at(-1), m.size, m.get(2000), [...m.keys()].at(-1)].join()";
        List<Heap> heaps = new ArrayList<>(List.of(shell.vm.freeze()));
        for (String change : List.of(
                "a[2000] = 'x'; m.set(2000, 'x')",
                "for (let i = 0; i < 600; i++) { a.shift(); a.push(-i); m.delete(i); m.set(-i - 1, i); }",
                "a.unshift('first'); a.length = 5; m.clear()")) {
            shell.runScript(change);
            heaps.add(shell.vm.freeze());
        }
        assertEquals(
                List.of(
                        "3000,0,2000,2999,3000,2000,2999",
                        "3000,0,x,2999,3000,x,2999",
                        "3000,600,2600,-599,3000,x,-600",
                        "5,first,,603,0,,"),
                heaps.stream()
                        .map(heap -> new Vm(heap, shell)
                                .runScript(Program.script("report.js", report, heap.engine()), shell.global)
                                .toString())
                        .toList());
    }

    @Test
    void oneElementTellsLargeCollectionsApart() {
        String filled = "for (let i = 0; i < 3000; i++) s.add(i); it = [...s];";
        assertEquals(stateAfter(filled), stateAfter(filled + "it[2000] = 2000"));
        assertNotEquals(stateAfter(filled), stateAfter(filled + "it[2000] = 0"));
        assertNotEquals(stateAfter(filled + "s.add('a')"), stateAfter(filled + "s.add('b')"));
    }

    @Test
    void setsWithTheSameElementsAreOneStateWhateverTheirHistory() {
        assertEquals(stateAfter("s.add(1)"), stateAfter("s.add(0); s.add(1); [...s]; s.delete(0)"));
    }

    @Test
    void anOpenIteratorTellsApartSetsInWhichItWouldGoOnDifferently() {
        String opened = "s.add(1); it = s.values(); it.next();";
        assertNotEquals(stateAfter(opened), stateAfter(opened + "s.delete(1); s.add(1)"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Date().getTime()",
                "new Date(Date.now()).valueOf()",
                "Number(new Date())",
                "const a = []; a.push(Date.now()); a.unshift(0); a.slice(1).map(t => t).pop()",
                "new Map().set(0, Date.now()).get(0)"
            })
    void aClockReadingStaysOpenWhenItIsOnlyPassedOn(String code) {
        Shell shell = new Shell(Engine.node(24)) {
            @Override
            public Value now() {
                return new Reading();
            }
        };
        assertTrue(shell.runScript(code) instanceof Reading);
    }

    private static Shell run(String code) {
        Shell shell = new Shell(Engine.node(24));
        shell.vm.setFuel(1_000_000);
        shell.runScript(code);
        return shell;
    }

    private static Fingerprint stateAfter(String code) {
        Shell shell = run("var s = new Set(), it;" + code);
        Fingerprinter fingerprinter = new Fingerprinter(shell.vm.freeze(), (symbolic, tracer) -> {});
        fingerprinter.value(shell.vm.get(shell.global, "s"));
        fingerprinter.value(shell.vm.get(shell.global, "it"));
        return fingerprinter.finish();
    }

    /** A reading that nothing may fix or compute with. */
    private static final class Reading extends Symbolic {
        @Override
        public boolean isWhole() {
            return true;
        }

        @Override
        public boolean isBigInt() {
            return false;
        }

        @Override
        public Value settle(Vm vm) {
            throw new AssertionError("The reading was fixed");
        }

        @Override
        public Value operate(Vm vm, Operator operator, Value left, Value right) {
            throw new AssertionError("The reading was computed with");
        }
    }
}
