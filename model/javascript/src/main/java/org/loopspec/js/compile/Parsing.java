package org.loopspec.js.compile;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ScriptEnvironment;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.Scope;
import com.oracle.js.parser.ir.Statement;
import com.oracle.truffle.api.strings.TruffleString;
import java.util.List;
import java.util.function.Supplier;
import org.loopspec.js.Engine;
import org.loopspec.js.code.EvalScope;
import org.loopspec.js.code.SourceText;
import org.loopspec.js.stop.SyntaxFailure;

/** Calls the GraalJS parser with the syntax that an engine knows. */
final class Parsing {
    private Parsing() {}

    static FunctionNode parse(SourceText source, Goal goal, Engine engine) {
        return reporting(source, () -> switch (goal) {
            case SCRIPT -> parser(source, source.text(), false, engine).parse();
            case FUNCTION_BODY -> parser(source, source.text(), false, engine).parseFunctionBody(false, false);
            case MODULE -> parseModule(source, source.text(), engine);
        });
    }

    /** Before Node 22, an import may say {@code assert} for {@code with}. The parser no longer takes that word. */
    private static FunctionNode parseModule(SourceText source, String text, Engine engine) {
        try {
            return parser(source, text, false, engine).parseModule(source.file());
        } catch (ParserException e) {
            int at = e.getPosition();
            if (engine.since(22) || !text.startsWith("assert", at)) {
                throw e;
            }
            return parseModule(
                    source, text.substring(0, at) + "with  " + text.substring(at + "assert".length()), engine);
        }
    }

    static FunctionNode parseEval(SourceText source, EvalScope visible, Engine engine) {
        Parser parser = parser(source, source.text(), visible.strict(), engine);
        return reporting(source, () -> parser.parseEval(true, parserScope(visible)));
    }

    /** As much of a scope as decides what syntax is allowed in it. */
    private static Scope parserScope(EvalScope visible) {
        Scope privateNames = Scope.createClassBody(Scope.createClassHead(Scope.createGlobal()));
        for (EvalScope.Level level : visible.levels()) {
            for (String name : level.bindings().keySet()) {
                if (name.startsWith("#")) {
                    privateNames.addPrivateName(
                            TruffleString.fromJavaStringUncached(name, TruffleString.Encoding.UTF_16), 0);
                }
            }
        }
        return switch (visible.context()) {
            case TOP_LEVEL -> privateNames;
            case FUNCTION -> Scope.createFunctionBody(privateNames, 0, true);
            case METHOD -> Scope.createFunctionBody(privateNames, FunctionNode.IS_METHOD, true);
            case DERIVED_CONSTRUCTOR ->
                Scope.createFunctionBody(
                        privateNames, FunctionNode.IS_METHOD | FunctionNode.IS_DERIVED_CONSTRUCTOR, true);
            case FIELD_INITIALIZER ->
                Scope.createFunctionBody(
                        privateNames, FunctionNode.IS_METHOD | FunctionNode.IS_CLASS_FIELD_INITIALIZER, true);
        };
    }

    /** Parses the text that {@code new Function} puts together. Its parameters must be whole by themselves. */
    static FunctionNode parseFunction(SourceText source, String parameters, Engine engine) {
        return reporting(source, () -> {
            parser(source, parameters + "\n", false, engine).parseFormalParameterList();
            return parser(source, source.text(), false, engine).parse();
        });
    }

    /** The function that such a text is, unless its body has ended it early. */
    static FunctionNode soleFunction(SourceText source, FunctionNode script) {
        List<Statement> statements = script.getBody().getStatements();
        if (statements.size() == 1
                && statements.get(0) instanceof ExpressionStatement only
                && only.getExpression() instanceof FunctionNode function) {
            return function;
        }
        throw new SyntaxFailure("Single function literal required.", source.site("", 0));
    }

    private static FunctionNode reporting(SourceText source, Supplier<FunctionNode> parse) {
        try {
            return parse.get();
        } catch (ParserException e) {
            throw new SyntaxFailure(e.getRawMessage(), source.site("", e.getPosition()));
        }
    }

    private static Parser parser(SourceText source, String text, boolean strict, Engine engine) {
        ScriptEnvironment environment = ScriptEnvironment.builder()
                .ecmaScriptVersion(engine.since(14) ? ScriptEnvironment.ES_2024 : ScriptEnvironment.ES_2019)
                .classFields(engine.since(12))
                .annexB(true)
                .allowBigInt(true)
                .privateFieldsIn(true)
                .topLevelAwait(true)
                .importAttributes(true)
                .explicitResourceManagement(engine.since(24))
                .syntaxExtensions(false)
                .functionStatementBehavior(ScriptEnvironment.FunctionStatementBehavior.ERROR)
                .build();
        return new Parser(
                environment, Source.sourceFor(source.file(), text), new ErrorManager.ThrowErrorManager(), strict);
    }
}
