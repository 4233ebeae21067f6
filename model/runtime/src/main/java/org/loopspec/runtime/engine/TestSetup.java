package org.loopspec.runtime.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/**
 * How a project runs a test file.
 *
 * @param folder the working folder, from which setup files are found
 * @param setupFiles the paths or package names of what is loaded before the test file
 * @param sharingFiles all the test files, if the runner loads them into one process
 * @param timeout the project's time limit for a test, in milliseconds
 * @param aliases the {@code paths} of tsconfig.json, made absolute
 */
public record TestSetup(
        Runner runner,
        Path folder,
        List<String> setupFiles,
        List<Path> sharingFiles,
        OptionalLong timeout,
        Map<String, List<String>> aliases,
        Set<Flag> flags) {
    /** The test runners that the harness stands in for. */
    public enum Runner {
        NODE,
        MOCHA,
        JEST,
        VITEST
    }

    /** The settings of a runner or of its compiler that are on or off. */
    public enum Flag {
        CLEAR_MOCKS,
        RESET_MOCKS,
        RESTORE_MOCKS,
        /** {@code node --test-only}. */
        ONLY,
        /** {@code node --test-force-exit}. */
        FORCE_EXIT,
        /** The project's files go through a compiler, so an import needs no extension. */
        COMPILED,
        /** The compiler turns ES modules into CommonJS. */
        TO_COMMONJS,
        /** The compiler makes every file strict, as Babel does. */
        STRICT,
        /** An ES module has {@code require}, {@code __dirname} and {@code __filename}. */
        COMMONJS_VARIABLES,
        /** TypeScript is compiled without esModuleInterop. */
        LEGACY_INTEROP,
        /** TypeScript is compiled without useDefineForClassFields. */
        ASSIGNED_FIELDS
    }
}
