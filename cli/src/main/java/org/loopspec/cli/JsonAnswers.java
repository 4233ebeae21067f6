package org.loopspec.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import org.loopspec.Coverage;
import org.loopspec.Host;
import org.loopspec.Outcome;
import org.loopspec.Output;
import org.loopspec.Race;

/** Answers in JSON, format 1: one line for each file. */
public final class JsonAnswers {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

    /** Writes the fields that follow {@code format} and {@code file}. */
    public interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private JsonAnswers() {}

    public static void line(PrintWriter out, String file, Fields fields) {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("format", 1);
            json.writeStringField("file", file);
            fields.write(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.print('\n');
    }

    static void fault(PrintWriter out, String file, Fault fault) {
        line(out, file, json -> error(json, file, fault));
    }

    static void error(JsonGenerator json, String file, Fault fault) throws IOException {
        json.writeObjectFieldStart("error");
        json.writeStringField("kind", fault.kind());
        json.writeStringField("message", fault.message());
        json.writeStringField(
                "file",
                fault.place().file().isEmpty()
                        ? file
                        : Wording.shortPath(fault.place().file()));
        optional(json, "line", fault.place().isKnown(), fault.place().line());
        json.writeEndObject();
    }

    /** Writes the fields that say what was searched, and the outcomes. */
    public static void search(JsonGenerator json, Host host, Coverage coverage, List<Outcome> outcomes)
            throws IOException {
        json.writeStringField("host", host.id());
        json.writeBooleanField("complete", coverage.complete());
        json.writeFieldName("sampled");
        json.writeArray(
                coverage.sampled().toArray(new String[0]), 0, coverage.sampled().size());
        if (!coverage.assumed().isEmpty()) {
            json.writeFieldName("assumed");
            json.writeArray(
                    coverage.assumed().toArray(new String[0]),
                    0,
                    coverage.assumed().size());
        }
        json.writeStringField(
                "stoppedBy",
                coverage.stoppedBy().isPresent() ? coverage.stoppedBy().get().id() : null);
        optional(
                json,
                "completeUpToLagMs",
                coverage.completeUpToLagMs().isPresent(),
                coverage.completeUpToLagMs().orElse(0));
        optional(
                json,
                "completeUpToDepartures",
                coverage.completeUpToDepartures().isPresent(),
                coverage.completeUpToDepartures().orElse(0));
        json.writeNumberField("randomRuns", coverage.randomRuns());
        json.writeNumberField("states", coverage.states());
        outcomes(json, "outcomes", outcomes);
    }

    /** Writes the races of a failure, each with its two operations in the order of the failing run. */
    static void races(JsonGenerator json, List<Race> races) throws IOException {
        json.writeArrayFieldStart("races");
        for (Race race : races) {
            json.writeStartObject();
            json.writeStringField("what", race.what());
            access(json, "first", race.first());
            access(json, "second", race.second());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void access(JsonGenerator json, String name, Race.Access access) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("file", Wording.shortPath(access.place().file()));
        json.writeNumberField("line", access.place().line());
        json.writeStringField("access", RaceText.noun(access));
        json.writeEndObject();
    }

    public static void outcomes(JsonGenerator json, String name, List<Outcome> outcomes) throws IOException {
        json.writeArrayFieldStart(name);
        for (Outcome outcome : outcomes) {
            json.writeStartObject();
            output(json, outcome.output());
            json.writeNumberField("lagMs", outcome.lagMs());
            json.writeBooleanField("lagIsLeast", outcome.lagIsLeast());
            json.writeBooleanField("usual", outcome.usual());
            json.writeStringField("schedule", outcome.schedule().toString());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    public static void output(JsonGenerator json, Output output) throws IOException {
        json.writeStringField("stdout", output.stdout());
        json.writeStringField("stderr", output.stderr());
        json.writeStringField("end", output.ending().kind().name().toLowerCase(Locale.ROOT));
        optional(json, "exit", output.ending().hasStatus(), output.ending().status());
        if (output.hangs()) {
            json.writeBooleanField("hangs", true);
        }
    }

    static void optional(JsonGenerator json, String name, boolean present, long number) throws IOException {
        if (present) {
            json.writeNumberField(name, number);
        } else {
            json.writeNullField(name);
        }
    }
}
