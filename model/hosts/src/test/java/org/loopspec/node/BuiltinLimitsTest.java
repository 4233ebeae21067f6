package org.loopspec.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Refusal;
import org.loopspec.Verdict;

/** With no Node installed, the built-in modules answer as Node 24 does, or else say that they cannot. */
class BuiltinLimitsTest {
    private static final String PRELUDE = """
            const fs = require('fs'), assert = require('assert'), log = console.log;
            fs.writeFileSync('/tmp/a', 'text');
            const fd = fs.openSync('/tmp/a', 'r+');
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            fs.readFileSync(undefined)                             | TypeError ERR_INVALID_ARG_TYPE
            fs.writeFileSync('/tmp/a', {})                         | TypeError ERR_INVALID_ARG_TYPE
            fs.readFile('/tmp/a', 'utf8')                          | TypeError ERR_INVALID_ARG_TYPE
            fs.openSync('/tmp/a', 'q')                             | TypeError ERR_INVALID_ARG_VALUE
            Buffer.from('a').toString('utf9')                      | TypeError ERR_UNKNOWN_ENCODING
            Buffer.concat([1], -1)                                 | RangeError ERR_OUT_OF_RANGE
            require('crypto').pbkdf2('a', 'b', 1, 4, log)          | TypeError ERR_INVALID_ARG_TYPE
            new Response('', { status: -1 })                       | RangeError undefined
            new Response('', { status: -1, headers: -1 })          | TypeError undefined
            new Response('', { statusText: String.fromCharCode(10) }) | TypeError undefined
            """)
    void aMistakeGetsNodesError(String call, String error) {
        assertEquals(
                error + "\n",
                program("try { " + call + " } catch (error) { log(error.name, error.code); }")
                        .run()
                        .output()
                        .stdout());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fs.read(fd, Buffer.alloc(4), 1, undefined, null, log)",
                "fs.writeSync(fd, Buffer.alloc(4), null, 2)",
                "fs.readdir('/tmp', () => {}, log)",
                "fs.openSync('/tmp/a', 1.5)",
                "fs.rmSync('/tmp/a', { recursive: undefined })",
                "assert.doesNotThrow(() => {}, 1)",
                "assert.throws(() => { throw new Error('x'); }, 'x')",
                "Buffer.alloc(3, 'x', 'hex')",
                "require('events').once(null, 'x')",
                "process.emitWarning(new Error('x'), { code: 1 })",
                "AbortSignal.any()"
            })
    void anUnusualCallIsLeftToNodesLibrary(String call) {
        assertEquals(
                Refusal.Kind.UNSUPPORTED,
                assertThrows(Refusal.class, program(call)::run).kind());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "log(Buffer.allocUnsafe(4)[0])",
                "const b = Buffer.allocUnsafe(8); b.write('text'); log(b.toString())",
                "const b = Buffer.alloc(4); Buffer.allocUnsafe(2).copy(b, 1); log(b[2])",
                "new Response(new Blob(['a'])).text().then(log)",
                "new Response('').text().then(log)",
                "log(new Error('a'))",
                "const depth = (text) => text.split('at ').length; log(depth(new Error('a').stack))",
                "Error.prepareStackTrace = (_, frames) => frames.length; log(new Error('a').stack)",
                "fs.promises.stat('/tmp/none').catch(log)",
                "log(require('util').inspect(new Error('a')).length)",
                "if (new Error('a').stack.split('at ').length > 3) log('deep')",
                "const { stack } = new Error('a'); log(/async/.test(stack))",
                "new Response('a').clone().text().then(log)"
            })
    void whatTheModelCannotKnowIsSampled(String text) {
        assertFalse(program(text).outcomes().coverage().sampled().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "log(Buffer.allocUnsafe(4).fill('text').toString())",
                "const b = Buffer.allocUnsafe(9); log(b.toString('utf8', 0, fs.readSync(fd, b, 0, 9, 0)))",
                "const b = Buffer.allocUnsafe(9); fs.read(fd, b, 0, 9, 0, (_, n) => log(`${b.subarray(0, n)}`))",
                "const b = Buffer.allocUnsafe(9); b.write('text'); log(`${Buffer.concat([b], 4)}`)",
                "const b = Buffer.allocUnsafe(5), c = Buffer.allocUnsafe(9); b.write('text'); b.copy(c); log(`${c.slice(0, 4)}`)",
                "const b = Buffer.allocUnsafe(5), c = new Uint8Array(9); b.write('text'); c.set(b); log(`${Buffer.from(c.slice(0, 4))}`)",
                "new Response('text').text().then(log)"
            })
    void ordinaryUseIsExact(String text) {
        Outcomes outcomes = program(text).outcomes();
        assertEquals(Set.of("text\n"), outcomes.stdouts());
        assertTrue(outcomes.complete());
    }

    @Test
    void aPrintedStackDoesNotStandInTheWayOfAClaim() {
        assertEquals(
                Verdict.Result.HOLDS,
                program("log(new Error('a').stack)").check().result());
    }

    private static Loopspec program(String text) {
        Loopspec program = Loopspec.of("main.js", PRELUDE + text).on(Host.NODE24);
        return program.under(program.circumstances().withNode("none"));
    }
}
