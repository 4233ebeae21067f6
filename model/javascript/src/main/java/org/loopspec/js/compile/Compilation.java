package org.loopspec.js.compile;

import com.oracle.js.parser.ir.FunctionNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.Site;
import org.loopspec.js.code.Code;
import org.loopspec.js.code.Compiled;
import org.loopspec.js.code.EvalScope;
import org.loopspec.js.code.SourceText;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.Limits;

/**
 * The translation of one file. It runs twice over the same tree: the first pass only learns how each variable is used,
 * and the second, which numbers the variables alike, chooses their places accordingly.
 */
public final class Compilation {
    final SourceText source;
    final Engine engine;

    /** The variables that live in a box on the heap rather than in a register. */
    final BitSet boxed = new BitSet();

    /** A variable that is captured needs no box unless it is also assigned: each closure gets its value. */
    final BitSet captured = new BitSet();

    final BitSet assigned = new BitSet();

    final BitSet used = new BitSet();

    /** The functions whose own code calls {@code eval} by that name. */
    final BitSet evaluating = new BitSet();

    /** The variables that are assigned in the middle of an expression, and so must be copied when they are read. */
    final BitSet shifting = new BitSet();

    /** The function that {@code new Function} makes: it has a name, but no variable of that name. */
    @Nullable
    FunctionNode unbound;

    private final List<Alias> aliases = new ArrayList<>();
    private int numbered;
    private int depth;

    /** Whether this is the first pass, whose instructions are thrown away. */
    boolean isLearning = true;

    private Compilation(SourceText source, Engine engine) {
        this.source = source;
        this.engine = engine;
    }

    /** Compiles a file. Only a function body has parameters. */
    public static Compiled compile(SourceText source, Goal goal, List<String> parameters, Engine engine) {
        return new Compilation(source, engine)
                .twice(
                        () -> Parsing.parse(source, goal, engine),
                        (compilation, tree) -> compilation.file(tree, goal, parameters));
    }

    /** Compiles the argument of {@code eval}. */
    public static Code compileEval(SourceText source, EvalScope visible, Engine engine) {
        return new Compilation(source, engine)
                .twice(
                        () -> Parsing.parseEval(source, visible, engine),
                        (compilation, tree) -> Evals.code(compilation, tree, visible));
    }

    /**
     * Compiles a script that gives a function, as the standard's CreateDynamicFunction does.
     *
     * @param keyword such as "function" or "async function*"
     */
    public static Code compileFunction(Site origin, String keyword, String parameters, String body, Engine engine) {
        SourceText source =
                new SourceText(origin, 0, "(" + keyword + " anonymous(" + parameters + "\n) {\n" + body + "\n})");
        return new Compilation(source, engine)
                .twice(() -> Parsing.parseFunction(source, parameters, engine), (compilation, tree) -> {
                    compilation.unbound = Parsing.soleFunction(source, tree);
                    return TopLevel.script(compilation, tree).code();
                });
    }

    private <T> T twice(Supplier<FunctionNode> parser, BiFunction<Compilation, FunctionNode, T> pass) {
        try {
            FunctionNode tree = parser.get();
            T unused = pass.apply(this, tree);
            chooseBoxes();
            numbered = 0;
            isLearning = false;
            return pass.apply(this, tree);
        } catch (StackOverflowError e) {
            // The parser recurses with no limit of its own.
            throw new LimitExceeded(LimitExceeded.Limit.NESTING).locate(source.site("", 0));
        }
    }

    private Compiled file(FunctionNode tree, Goal goal, List<String> parameters) {
        return switch (goal) {
            case SCRIPT -> TopLevel.script(this, tree);
            case FUNCTION_BODY -> TopLevel.functionBody(this, tree, parameters);
            case MODULE -> TopLevel.module(this, tree);
        };
    }

    /** A parameter that an arguments object can reach. */
    private record Alias(Variable parameter, Variable arguments) {}

    void boxIfUsed(Variable parameter, Variable arguments) {
        aliases.add(new Alias(parameter, arguments));
    }

    private void chooseBoxes() {
        captured.and(assigned);
        boxed.or(captured);
        for (Alias alias : aliases) {
            if (used.get(alias.arguments.number)) {
                boxed.set(alias.parameter.number);
            }
        }
    }

    /** The next number for a variable, a function or a template. */
    int number() {
        return numbered++;
    }

    void descend(int position) {
        if (++depth > Limits.NESTING) {
            throw new LimitExceeded(LimitExceeded.Limit.NESTING).locate(source.site("", position));
        }
    }

    void ascend() {
        depth--;
    }
}
