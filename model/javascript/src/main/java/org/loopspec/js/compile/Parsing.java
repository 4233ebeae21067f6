package org.loopspec.js.compile;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ScriptEnvironment;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.ir.FunctionNode;
import org.loopspec.js.Engine;
import org.loopspec.js.Site;
import org.loopspec.js.code.SourceText;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.js.stop.SyntaxFailure;

/** Calls the GraalJS parser with the syntax that an engine knows. */
final class Parsing {
    private Parsing() {}

    static FunctionNode parse(SourceText source, Goal goal, Engine engine) {
        ScriptEnvironment environment = ScriptEnvironment.builder()
                .ecmaScriptVersion(engine.since(14) ? ScriptEnvironment.ES_2024 : ScriptEnvironment.ES_2019)
                .classFields(engine.since(12))
                .annexB(true)
                .allowBigInt(true)
                .privateFieldsIn(true)
                .topLevelAwait(true)
                .importAttributes(true)
                .importAssertions(!engine.since(22))
                .syntaxExtensions(false)
                .functionStatementBehavior(ScriptEnvironment.FunctionStatementBehavior.ERROR)
                .build();
        Parser parser = new Parser(
                environment, Source.sourceFor(source.file(), source.text()), new ErrorManager.ThrowErrorManager());
        try {
            return switch (goal) {
                case SCRIPT -> parser.parse();
                case FUNCTION_BODY -> parser.parseFunctionBody(false, false);
                case MODULE -> parser.parseModule(source.file());
            };
        } catch (ParserException e) {
            Site site = source.site("", e.getPosition());
            // The parser predates these declarations, and stops at the name that one declares.
            if (engine.since(24) && source.text().startsWith("using ", e.getPosition() - "using ".length())) {
                throw new NotModelled("the using declaration", site);
            }
            throw new SyntaxFailure(e.getRawMessage(), site);
        }
    }
}
