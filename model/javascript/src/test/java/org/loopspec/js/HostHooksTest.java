package org.loopspec.js;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the language tells its host, and carries for it. */
class HostHooksTest {
    private static final Native SET_CONTEXT = Native.of("set", 1, (vm, args) -> {
        vm.setAsyncContext(args.get(0));
        return Value.UNDEFINED;
    });
    private static final Native GET_CONTEXT = Native.of("get", 0, (vm, args) -> vm.asyncContext());

    @Test
    void promiseJobsRunInTheContextOfTheCodeThatAskedForThem() {
        Shell shell = new Shell(Engine.node(24));
        shell.vm.define(shell.global, "set", shell.vm.closure(SET_CONTEXT));
        shell.vm.define(shell.global, "get", shell.vm.closure(GET_CONTEXT));
        shell.runBody("""
        const { promise, resolve } = Promise.withResolvers();
        promise.then(() => console.log(get()));
        set('then'); promise.then(() => { console.log(get()); set('leaked'); });
        set('await'); (async () => { await promise; await null; console.log(get()); })();
        set('thenable'); Promise.resolve({ then() { console.log(get()); } });
        set('resolver'); resolve(); set(undefined);
        """);
        assertEquals("thenable\nundefined\nthen\nawait\n", shell.drain());
        assertEquals(Value.UNDEFINED, shell.vm.asyncContext());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 ** -30 + 1.5 ** 7 + 10 ** 15 + 0.1 ** 2|''", "1.1 ** 7|the last digit of a power",
                "Math.max(...Array(100000).fill(1))|''",
                        "Math.max(...Array(125000).fill(1))|whether so many arguments fit on the stack",
                "(function f(n) { return n && f(n - 1); })(3000)|''",
                        "(function f(n) { return n && f(n - 1); })(9000)|whether so deep a recursion fits on the stack",
                "try { (function f() { f(); })(); } catch {}|''"
            })
    void onlyWhatEnginesDisagreeOnIsSampled(String code, String expected) throws Exception {
        List<String> reported = new ArrayList<>();
        Shell shell = new Shell(Engine.node(24)) {
            @Override
            public void sampled(String what) {
                reported.add(what);
            }

            @Override
            public void approximated(String text, String what) {
                reported.add(what);
            }
        };
        Shell.onLargeStack(() -> shell.runBody(code));
        assertEquals(expected, String.join(", ", reported));
    }
}
