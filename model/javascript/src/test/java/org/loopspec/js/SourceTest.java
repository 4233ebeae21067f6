package org.loopspec.js;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.js.program.Program;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.js.stop.SyntaxFailure;

/** What becomes of source text that is unusual, wrong or not modelled. */
class SourceTest {
    private final Shell shell = new Shell(Engine.node(24));

    @Test
    void lineEndingsByteOrderMarkAndHashbangMakeNoDifference() {
        String text = "#!/usr/bin/env node\nconst f = () => {\n};\nreturn `a\nb` + f + new Error().stack";
        assertEquals(shell.runBody(text), shell.runBody("\uFEFF" + text.replace("\n", "\r\n")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"let a = ;", "let a; let a;", "/(/", "/a/gg", "break;", "await 1;", "'open"})
    void aSyntaxErrorNamesItsFileAndLine(String line) {
        SyntaxFailure failure = assertThrows(SyntaxFailure.class, () -> shell.runBody("1;\r\n2;\n" + line));
        assertEquals("test.js:3", failure.file() + ":" + failure.line());
    }

    @Test
    void aBodyMayNotRedeclareItsParameters() {
        SyntaxFailure failure = assertThrows(
                SyntaxFailure.class,
                () -> Program.functionBody("test.js", "\nconst require = 1", List.of("require"), Engine.node(24)));
        assertEquals("Identifier 'require' has already been declared", failure.getMessage());
        assertEquals(2, failure.line());
    }

    @Test
    void anOldEngineLacksNewSyntax() {
        assertThrows(SyntaxFailure.class, () -> Program.script("test.js", "a?.b", Engine.node(10)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"WebAssembly.compile()|WebAssembly", "eval('Atomics.wait()')|Atomics.wait"})
    void whatIsNotModelledIsRefusedByNameAndRunsNoHandler(String statement, String name) {
        NotModelled refusal = assertThrows(
                NotModelled.class,
                () -> shell.runBody("try {\n" + statement + "\n} catch { console.log(1) } finally { console.log(2) }"));
        assertEquals(name, refusal.name());
        assertEquals(2, refusal.line());
        assertEquals("", shell.drain());
    }

    @ParameterizedTest
    @CsvSource({"[,]", "{,}", "(,)", "1+,''", "()=>,''", "!,''", "'',.a", "'',?.a"})
    void deepNestingIsALimit(String opening, String closing) {
        String text = opening.repeat(100_000) + "globalThis" + closing.repeat(100_000);
        assertEquals(
                LimitExceeded.Limit.NESTING,
                assertThrows(LimitExceeded.class, () -> shell.runBody(text)).limit());
    }

    @Test
    void anEndlessLoopRunsOutOfFuel() {
        shell.vm.setFuel(1000);
        assertEquals(
                2,
                assertThrows(LimitExceeded.class, () -> shell.runBody("\nfor (;;);"))
                        .line());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "true|let done = false; while (!done);",
                "true|const state = {}, done = () => state.done; while (!done());",
                "false|for (let i = 0; i != -1; i++);",
                "false|const state = { n: 0 }; for (;;) state.n++",
                "false|while (Math.random() < 1);"
            })
    void aLoopThatChangesNothingIsKnownToSpinForever(boolean expected, String loop) {
        AtomicBoolean known = new AtomicBoolean();
        Shell host = new Shell(Engine.node(24)) {
            @Override
            public void spinsForever() {
                known.set(true);
            }
        };
        host.vm.setFuel(30_000);
        assertThrows(LimitExceeded.class, () -> host.runBody(loop));
        assertEquals(expected, known.get());
    }

    @Test
    void scriptsShareTheVariablesOfTheirOwnGlobalOnly() {
        shell.runScript("let shared = 1; const fixed = 2; var property = 3; function read() { return shared }");
        assertEquals(Str.of("5,2,3,"), shell.runScript("shared = 5; [read(), fixed, this.property, this.shared] + ''"));
        assertEquals("TypeError: Assignment to constant variable.", errorOf("fixed = 1"));
        assertEquals("SyntaxError: Identifier 'shared' has already been declared", errorOf("var shared"));
        Program probe = Program.script("frame.js", "typeof shared", shell.vm.engine());
        assertEquals(Str.of("undefined"), shell.vm.runScript(probe, shell.vm.newObject()));
    }

    private String errorOf(String script) {
        return shell.vm.describe(
                assertThrows(Thrown.class, () -> shell.runScript(script)).value());
    }
}
