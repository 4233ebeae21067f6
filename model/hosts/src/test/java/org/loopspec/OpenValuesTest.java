package org.loopspec;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A random value or a time leaves a check conclusive, unless the claim may depend on which it is. */
class OpenValuesTest {
    private static final String PRELUDE = """
            const assert = require('assert'), { randomBytes, randomUUID } = require('crypto');
            const id = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            HOLDS # setTimeout(() => {}, Math.random() * 100)
            HOLDS # assert(Math.floor(Math.random() * 6) + 1 <= 6)
            HOLDS # assert([1, 2, 3][Math.floor(Math.random() * 3)])
            HOLDS # assert(new Set([randomUUID(), randomUUID()]).size === 2)
            HOLDS # const hex = () => randomBytes(8).toString('hex'); assert(new Set([hex(), hex()]).size === 2 && hex().length === 16)
            HOLDS # randomBytes(9, (e, b) => assert(b.toString('base64url') === b.toString('base64url') && b.length === 9))
            INCONCLUSIVE # assert(randomBytes(1).toString('hex') !== randomBytes(1).toString('hex'))
            INCONCLUSIVE # assert(randomBytes(8)[0] !== 7)
            INCONCLUSIVE # assert(!randomBytes(8).equals(Buffer.alloc(8, 1)))
            INCONCLUSIVE # const b = randomBytes(8); assert(b.toString('hex', 0, 1) !== b.toString('hex', 1, 2))
            INCONCLUSIVE # assert(new Uint8Array(structuredClone(randomBytes(8)))[0] !== 7)
            HOLDS # const a = id(), o = { [a]: 1, [id()]: 2 }; assert(o[a] === 1)
            HOLDS # const m = new Map([[`a-${Math.random()}`, 1]]); assert(!m.has(`a-${Math.random()}`))
            HOLDS # const t = performance.now(); setTimeout(() => console.log(`${(performance.now() - t).toFixed(1)} ms`))
            HOLDS # console.log(new Date().toISOString(), Date.now())
            HOLDS # const end = Date.now() + 50, wait = () => Date.now() < end && setTimeout(wait, end - Date.now()); wait()
            HOLDS # const short = () => randomUUID().slice(0, 8); assert(new Set([short(), short(), randomUUID().split('-')[0]]).size === 3)
            HOLDS # assert(randomUUID().replaceAll('-', '').length === 32 && randomUUID().slice(14, 15) === '4')
            HOLDS # const [day, time] = new Date().toISOString().split('T'); console.log(day, time.slice(0, 8)); assert(day.length === 10)
            HOLDS # const d = new Date(); console.log(`${String(d.getHours()).padStart(2, '0')}:${d.getMinutes()}`, d.toLocaleTimeString(), `${d}`)
            HOLDS # const job = { id: randomUUID(), at: Date.now() }; console.log(JSON.stringify(job), job, [job])
            HOLDS # console.time('t'); setTimeout(() => { console.timeEnd('t'); console.log(process.uptime()) })
            HOLDS # const n = require('crypto').randomInt(1, 100); assert(n >= 1 && n < 100); setTimeout(() => {}, n)
            INCONCLUSIVE # assert(require('crypto').randomInt(1e6) !== 77)
            INCONCLUSIVE # assert(randomUUID().slice(0, 2) !== randomUUID().slice(0, 2))
            INCONCLUSIVE # assert(randomUUID().split('abc').length === 1)
            INCONCLUSIVE # const key = randomUUID().slice(0, 8); assert(Object.keys({ a: 1, [key]: 2 })[0] === 'a')
            INCONCLUSIVE # assert(JSON.stringify({ at: Date.now() }) !== '{"at":5}')
            INCONCLUSIVE # assert(new Date().toISOString().slice(0, 4) !== '2040')
            INCONCLUSIVE # assert(new Date().getFullYear() !== 2040)
            FAILS # new Date().toLocaleString('en-US', { hour: 'wrong' })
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

    @Tag("hosts")
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            HOLDS # assert(new Set([randomUUID(), randomUUID(), crypto.randomUUID()]).size === 3)
            HOLDS # assert(randomBytes(16).toString('hex') !== randomBytes(16).toString('hex'))
            INCONCLUSIVE # assert(randomBytes(8).readUInt8(0) !== 7)
            INCONCLUSIVE # assert(!randomUUID().startsWith('abc'))
            """)
    void onNodesLibraryTheVerdictIs(Verdict.Result verdict, String program) {
        theVerdictIs(verdict, "require('stream').Readable.from([]);" + program);
    }
}
