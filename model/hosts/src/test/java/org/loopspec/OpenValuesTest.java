package org.loopspec;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A random value or a time leaves a check conclusive, unless the claim may depend on which it is. */
class OpenValuesTest {
    private static final String PRELUDE = """
            const assert = require('assert'), { randomUUID } = require('crypto');
            const id = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            HOLDS # setTimeout(() => {}, Math.random() * 100)
            HOLDS # assert(Math.floor(Math.random() * 6) + 1 <= 6)
            HOLDS # assert([1, 2, 3][Math.floor(Math.random() * 3)])
            HOLDS # assert(new Set([randomUUID(), randomUUID()]).size === 2)
            HOLDS # const a = id(), o = { [a]: 1, [id()]: 2 }; assert(o[a] === 1)
            HOLDS # const m = new Map([[`a-${Math.random()}`, 1]]); assert(!m.has(`a-${Math.random()}`))
            HOLDS # const t = performance.now(); setTimeout(() => console.log(`${(performance.now() - t).toFixed(1)} ms`))
            HOLDS # console.log(new Date().toISOString(), Date.now())
            HOLDS # const end = Date.now() + 50, wait = () => Date.now() < end && setTimeout(wait, end - Date.now()); wait()
            FAILS # assert(Math.floor(Math.random() * 6) + 1 < 6)
            INCONCLUSIVE # const r = Math.random(); assert(r < 0.123 || r > 0.124)
            INCONCLUSIVE # assert(!randomUUID().startsWith('abc'))
            INCONCLUSIVE # assert(Math.random().toString(36).slice(2, 4) !== 'q7')
            INCONCLUSIVE # const r = Math.random(); assert(`${r}` !== `${r}`.slice(0, 12))
            INCONCLUSIVE # assert(new Date().toISOString() !== '2031-01-01T00:00:00.000Z')
            INCONCLUSIVE # process.stdout.write = text => assert(!text.includes('0.123')); console.log(Math.random())
            """)
    void theVerdictIs(Verdict.Result verdict, String program) {
        assertEquals(verdict, Loopspec.of("main.cjs", PRELUDE + program).check().result());
    }
}
