package org.loopspec.js;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.loopspec.js.code.Compiled;
import org.loopspec.js.code.SourceText;
import org.loopspec.js.code.cache.CodeCache;
import org.loopspec.js.compile.Compilation;
import org.loopspec.js.compile.Goal;
import org.loopspec.js.interpret.Closure;

class CodeCacheTest {
    private static final String PROGRAM =
            "const tag = (s) => s.raw[0]; class A { #é = 10n ** 3n; f() { return eval('this.#é') + tag`\\n`; } }"
                    + "try { new A().g(); } catch (e) { return new A().f() + ' ' + -0.5 + ' ' + e.message; }";
    private static final Str RESULT = Str.of("1000\\n -0.5 (intermediate value).g is not a function");

    @TempDir
    Path folder;

    private int compilations;

    @Test
    void aLaterProcessRunsTheCodeWithoutCompilingIt() {
        assertEquals(RESULT, run(PROGRAM, folder));
        assertEquals(RESULT, run(PROGRAM, folder));
        assertEquals(1, compilations);
    }

    @Test
    void anEditedFileIsCompiledAgain() {
        run("return 1", folder);
        assertEquals(Num.of(2), run("return 2", folder));
    }

    @Test
    void aDamagedEntryIsReplaced() throws IOException {
        run(PROGRAM, folder);
        Path entry;
        try (Stream<Path> entries = Files.list(folder)) {
            entry = entries.findFirst().orElseThrow();
        }
        byte[] flipped = Files.readAllBytes(entry);
        flipped[flipped.length / 2] ^= 1;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(flipped, 40), new byte[0])) {
            Files.write(entry, damaged);
            assertEquals(RESULT, run(PROGRAM, folder));
        }
        run(PROGRAM, folder);
        assertEquals(4, compilations);
    }

    @Test
    void aFolderThatCannotBeMadeOnlyCostsTime() throws IOException {
        assertEquals(
                RESULT, run(PROGRAM, Files.createFile(folder.resolve("file")).resolve("code")));
    }

    private Value run(String text, Path cache) {
        Shell shell = new Shell(Engine.node(24));
        SourceText source = new SourceText("test.js", text);
        Compiled compiled = new CodeCache(new CacheFolder(cache)).get(source, "", () -> {
            compilations++;
            return Compilation.compile(source, Goal.FUNCTION_BODY, List.of(), shell.vm.engine());
        });
        return shell.vm.call(Closure.create(shell.vm, compiled.code(), new Value[0], shell.global), shell.global);
    }
}
