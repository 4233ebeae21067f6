package org.loopspec.js;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.loopspec.js.program.Program;

/** The promise on which partial-order reduction rests: two pieces of code whose logs do not clash commute. */
class AccessLogTest {
    private static final String SET_UP = """
    var base = { inherited: 1 }, o = { __proto__: base, x: 1, y: 2 }, a = [1, , 3], like = { length: 1, 0: 'z' };
    var m = new Map([[1, 2], [o, 3]]), keys = m.keys(), bytes = new Uint8Array(2), re = /a/g;
    var { proxy, revoke } = Proxy.revocable(function () { return 1; }, {});
    var mapped = (function (p) { return [arguments, () => p++]; })(1);
    var big = Array.from({ length: 1500 }, (_, i) => i), bigMap = new Map(big.entries());
    """;

    private static final List<String> OPERATIONS = List.of("""
    o.x; o.x = 5; o.z; o.z = 1; o.w = 1; delete o.x; 'z' in o; o.inherited; o.inherited = 2; o[0] = 1; o[0]
    Object.keys(o); Object.freeze(o); Object.preventExtensions(o); Object.isFrozen(o); Object.getPrototypeOf(o)
    Object.setPrototypeOf(o, null); Object.defineProperty(o, 'x', { enumerable: false }); JSON.stringify(o)
    Object.defineProperty(base, 'z', { set() {} }); Object.freeze(base); base.z = 3; o instanceof Object
    a.push(4); a.pop(); a.shift(); a.unshift(0); a.length; a.length = 1; a.length = 9; a[1]; a[1] = 2; a[3]; a[7] = 1
    a[5000] = 1; delete a[0]; [...a]; a.includes(4); a.reverse(); a.splice(1, 1); Object.keys(a); Object.seal(a)
    Object.preventExtensions(a); Object.defineProperty(a, 'length', { writable: false }); Object.setPrototypeOf(a, like)
    Object.defineProperty(a, 3, { get() { return 8 } }); Array.prototype[1] = 7; a[Symbol.iterator] = null
    Object.defineProperty(Array.prototype, 3, { set() {} }); Array.prototype.push.call(like, 1); like.length
    m.get(1); m.set(1, 5); m.set(2, 5); m.has(2); m.delete(1); m.size; m.clear(); [...m.keys()]; keys.next().value
    m.get(o); m.set(a, 1); m.delete(o); bytes[0]; bytes[0] = 1; bytes.fill(2); bytes.buffer.transfer(); bytes.length
    proxy(); proxy.name; revoke(); mapped[0][0]; mapped[1](); delete mapped[0][0]; re.test('aa'); re.compile('b')
    big[700]; big[700] = 1; big.shift(); big.push(1); bigMap.get(700); bigMap.set(700, 1); bigMap.delete(700)
    """.trim().split("; |\n"));

    private static final class Log implements AccessLog {
        record Access(Obj object, long part, boolean changes) {}

        final Set<Access> accesses = new HashSet<>();

        @Override
        public void read(Obj object, long part) {
            accesses.add(new Access(object, part, false));
        }

        @Override
        public void write(Obj object, long part) {
            accesses.add(new Access(object, part, true));
        }

        boolean clashesWith(Log other) {
            return accesses.stream()
                    .anyMatch(a -> other.accesses.stream()
                            .anyMatch(b -> a.object.equals(b.object)
                                    && (a.changes || b.changes)
                                    && (a.part == b.part || a.part == EVERYTHING || b.part == EVERYTHING)));
        }
    }

    private record Trial(String code, Program program, Value result, Log log, Heap after) {}

    private final Shell shell = new Shell(Engine.node(24));
    private final Heap start = setUp();

    private Heap setUp() {
        shell.runScript(SET_UP);
        return shell.vm.freeze();
    }

    @Test
    void operationsWhoseLogsDoNotClashCommute() {
        List<Trial> trials = OPERATIONS.stream().map(this::first).toList();
        for (int i = 0; i < trials.size(); i++) {
            for (Trial other : trials.subList(0, i)) {
                if (!trials.get(i).log.clashesWith(other.log)) {
                    assertCommute(trials.get(i), other);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "o.x = 5|o.y",
                "o.z = 1|o.x",
                "a[0] = 2|a[2] = 2",
                "a.push(4)|a[0]",
                "m.get(1)|m.set(2, 5)",
                "m.set(1, 5)|m.size"
            })
    void differentPartsOfOneObjectDoNotClash(String one, String other) {
        assertFalse(first(one).log.clashesWith(first(other).log));
    }

    private void assertCommute(Trial one, Trial other) {
        Trial oneLast = run(one.code, one.program, other.after);
        Trial otherLast = run(other.code, other.program, one.after);
        String pair = one.code + " and " + other.code;
        assertEquals(one.result, oneLast.result, pair);
        assertEquals(other.result, otherLast.result, pair);
        assertEquals(fingerprint(oneLast.after), fingerprint(otherLast.after), pair);
    }

    private Trial first(String code) {
        String text = "'use strict'; try { const r = " + code
                + "; Array.isArray(r) && r !== a && r !== big ? r.join() : Object(r) === r ? r === base : r } catch { 'threw' }";
        return run(code, Program.script("test.js", text, start.engine()), start);
    }

    private Trial run(String code, Program program, Heap heap) {
        Vm vm = new Vm(heap, shell);
        Log log = new Log();
        vm.logAccesses(log);
        return new Trial(code, program, vm.runScript(program, shell.global), log, vm.freeze());
    }

    private Fingerprint fingerprint(Heap heap) {
        Fingerprinter fingerprinter = new Fingerprinter(heap, (symbolic, tracer) -> {});
        fingerprinter.value(shell.global);
        return fingerprinter.finish();
    }
}
