package org.loopspec.runtime.console;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Output;

class BrowserTextTest {
    private static Output page(String script) {
        return Loopspec.of("page.js", script).on(Host.BROWSER).run().output();
    }

    @Test
    void valuesArePrintedAsStrings() {
        assertEquals(
                "a 1,2 null undefined Error: e 2 of x\n",
                page("console.log('a', [1, 2], null, undefined, Error('e'), 2n, 'of x')")
                        .stdout());
        assertEquals(
                "2 of x\n",
                page("console.log('%c%d of %s', 'color: red', 2.5, 'x')").stdout());
    }

    @Test
    void dataWithoutAStringFormIsInspected() {
        assertEquals(
                "{ a: 1 } [ {} ] [object Event]\n",
                page("console.log({ a: 1 }, [{}], new Event('x'))").stdout());
    }

    @Test
    void warningsGoToStandardError() {
        Output output = page("console.info('a'); console.warn('b'); console.assert(false, 'c')");
        assertEquals("a\n", output.stdout());
        assertEquals("b\nAssertion failed: c\n", output.stderr());
    }
}
