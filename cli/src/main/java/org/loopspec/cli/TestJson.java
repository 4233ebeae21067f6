package org.loopspec.cli;

import java.io.PrintWriter;
import java.util.List;
import org.loopspec.Outcome;
import org.loopspec.TestResult;

/** A test's answer as one line of JSON. */
final class TestJson {
    private TestJson() {}

    static void line(PrintWriter out, TestResult result) {
        List<Outcome> outcomes =
                result.failure().stream().map(TestResult.Failure::outcome).toList();
        JsonAnswers.line(out, TestCommand.fileOf(result), json -> {
            json.writeStringField("name", TestCommand.nameOf(result));
            json.writeStringField("verdict", result.verdict().id());
            if (result.coverage().isPresent()) {
                JsonAnswers.search(json, result.host(), result.coverage().get(), outcomes);
            } else {
                json.writeStringField("host", result.host().id());
                JsonAnswers.outcomes(json, "outcomes", outcomes);
            }
            JsonAnswers.races(
                    json,
                    result.failure().map(failure -> failure.cause().races()).orElse(List.of()));
            json.writeStringField("reason", result.reason().isEmpty() ? null : result.reason());
            if (result.verdict() == TestResult.Verdict.REFUSED) {
                Fault fault = new Fault("unsupported", result.reason(), result.place(), Status.REFUSED);
                JsonAnswers.error(json, TestCommand.fileOf(result), fault);
            }
            json.writeNumberField("ms", result.time().toMillis());
        });
    }
}
