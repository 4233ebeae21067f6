package org.loopspec.conformance;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.loop.Place;

/** The {@code .json} file beside a program, in which the corpus keeps what real hosts printed. */
public final class Recording {
    private static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private Recording() {}

    public static Path beside(Path program) {
        return program.resolveSibling(program.getFileName().toString().replaceFirst("(\\.\\w+)?$", ".json"));
    }

    /** Adds runs to a recording, and keeps all else that is in it. A file that is no recording is left alone. */
    public static void add(Loopspec program, RealHost host, Observation observation) {
        Path file = beside(program.source().file());
        try {
            JsonObject recording = Files.exists(file) ? read(file) : fresh(program, observation);
            JsonObject observed = recording.getAsJsonObject("observed");
            List<JsonElement> outputs =
                    observed.has(host.id()) ? observed.getAsJsonArray(host.id()).asList() : new ArrayList<>();
            for (Observation.Row row : observation.rows()) {
                if (row.runs() > 0) {
                    count(outputs, row, program.options().host().isNode());
                }
            }
            outputs.sort(Comparator.comparingInt(
                    output -> -output.getAsJsonObject().get("runs").getAsInt()));
            observed.add(host.id(), JSON.toJsonTree(outputs));
            Files.writeString(file, JSON.toJson(recording) + "\n");
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.IO, "cannot be written: " + e.getMessage(), new Place(file.toString(), 0));
        }
    }

    private static JsonObject read(Path file) throws IOException {
        Refusal other = new Refusal(
                Refusal.Kind.IO, "this is not a recording, so it was left alone", new Place(file.toString(), 0));
        try {
            JsonObject recording = JSON.fromJson(Files.readString(file), JsonObject.class);
            if (recording == null || !(recording.get("observed") instanceof JsonObject)) {
                throw other;
            }
            return recording;
        } catch (JsonParseException e) {
            throw other;
        }
    }

    private static JsonObject fresh(Loopspec program, Observation observation) {
        JsonObject recording = new JsonObject();
        recording.addProperty("racy", observation.rows().size() > 1);
        if (!program.circumstances().clicks().isEmpty()) {
            JsonArray clicks = new JsonArray();
            program.circumstances().clicks().forEach(clicks::add);
            recording.add("clicks", clicks);
        }
        recording.add("observed", new JsonObject());
        return recording;
    }

    private static void count(List<JsonElement> outputs, Observation.Row row, boolean hasStatus) {
        JsonObject output = new JsonObject();
        output.addProperty("stdout", row.output().stdout());
        if (hasStatus) {
            output.addProperty("exit", row.output().exit());
        }
        for (JsonElement element : outputs) {
            JsonObject earlier = element.getAsJsonObject();
            if (output.get("stdout").equals(earlier.get("stdout"))
                    && Objects.equals(output.get("exit"), earlier.get("exit"))) {
                earlier.addProperty("runs", earlier.get("runs").getAsInt() + row.runs());
                return;
            }
        }
        output.addProperty("runs", row.runs());
        outputs.add(output);
    }
}
