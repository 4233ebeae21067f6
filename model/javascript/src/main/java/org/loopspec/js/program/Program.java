package org.loopspec.js.program;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Engine;
import org.loopspec.js.code.Compiled;
import org.loopspec.js.code.Linkage;
import org.loopspec.js.code.SourceText;
import org.loopspec.js.code.cache.CodeCache;
import org.loopspec.js.compile.Compilation;
import org.loopspec.js.compile.Goal;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.js.stop.Stop;

/** Compiled source text. It is immutable, so runs and threads may share it. */
public final class Program {
    final Compiled compiled;

    private Program(String file, String text, Goal goal, List<String> parameters, Engine engine) {
        SourceText source = new SourceText(file, text);
        String options =
                String.join(" ", goal.name(), Integer.toString(engine.version()), String.join(",", parameters));
        compiled = CodeCache.compiled(source, options, () -> Compilation.compile(source, goal, parameters, engine));
    }

    /** A classic script. Like the other factories, it throws a {@link Stop} if the text cannot be taken. */
    public static Program script(String file, String text, Engine engine) {
        return new Program(file, text, Goal.SCRIPT, List.of(), engine);
    }

    /** The body of a function with the given parameters, as a CommonJS module is. */
    public static Program functionBody(String file, String text, List<String> parameters, Engine engine) {
        return new Program(file, text, Goal.FUNCTION_BODY, parameters, engine);
    }

    /** A module's static imports, in the order of its text. */
    public List<ModuleRequest> requests() {
        List<ModuleRequest> requests = new ArrayList<>();
        for (Linkage.Request request : compiled.linkage().requests()) {
            requests.add(request.module());
        }
        return requests;
    }

    public static Program module(String file, String text, Engine engine) {
        return new Program(file, text, Goal.MODULE, List.of(), engine);
    }
}
