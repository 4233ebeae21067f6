package org.loopspec.js;

import java.util.List;

/** Compiled source text. It is immutable, so runs and threads may share it. */
@SuppressWarnings("DoNotCallSuggester") // Until the compiler lands.
public final class Program {
    private Program() {}

    /** A classic script. Like the other factories, it throws {@link SyntaxFailure} or {@link NotModelled}. */
    public static Program script(String file, String text, Engine engine) {
        throw new NotModelled("scripts");
    }

    /** The body of a function with the given parameters, as a CommonJS module is. */
    public static Program functionBody(String file, String text, List<String> parameters, Engine engine) {
        throw new NotModelled("scripts");
    }

    public static Program module(String file, String text, Engine engine) {
        throw new NotModelled("modules");
    }
}
