package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.loopspec.cli.Invocation.expect;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How {@code check} words a race. */
class RaceTextTest extends InFolder {
    @Test
    void aRaceInsideAPackageIsToldByTheProgramsOwnLines() throws IOException {
        file("node_modules/slot/index.js", """
                let inner;
                exports.put = (value) => (inner = value);
                exports.get = () => inner;
                """);
        String program = file("main.js", """
                const fs = require('fs'), slot = require('slot');
                fs.stat('.', () => slot.put(1));
                fs.readdir('.', () => slot.get() && (exports.seen = true));
                process.on('exit', () => (process.exitCode = exports.seen ? 0 : 1));
                """);
        Invocation result = Invocation.of(List.of("check", program), false, Map.of());
        expect(1, result, "main.js:3 calls back before the fs.stat", "by way of main.js:2: fs.stat(");
        assertFalse(result.out().contains("main.js:4"), "the exit races with nothing");
    }
}
