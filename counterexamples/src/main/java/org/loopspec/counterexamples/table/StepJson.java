package org.loopspec.counterexamples.table;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.loopspec.counterexamples.story.Beat;
import org.loopspec.counterexamples.story.Scene;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.counterexamples.story.Waiting;

/** A whole story as JSON, with nothing folded. */
public final class StepJson {
    private StepJson() {}

    /** Writes the fields {@code whole} and {@code steps}. */
    public static void write(JsonGenerator json, Story story) throws IOException {
        json.writeBooleanField("whole", story.whole());
        json.writeArrayFieldStart("steps");
        for (Scene scene : story.scenes()) {
            json.writeStartObject();
            json.writeNumberField("step", scene.firstStep());
            json.writeNumberField("lastStep", scene.lastStep());
            json.writeStringField("phase", scene.phase());
            json.writeStringField("rule", scene.rule().name());
            json.writeBooleanField("idle", scene.idle());
            json.writeArrayFieldStart("events");
            for (Beat beat : scene.beats()) {
                write(json, beat);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void write(JsonGenerator json, Beat beat) throws IOException {
        json.writeStartObject();
        json.writeStringField("kind", beat.kind().id());
        json.writeNumberField("ms", beat.millis());
        if (beat.place().isKnown()) {
            json.writeStringField("file", beat.place().file());
            json.writeNumberField("line", beat.place().line());
        }
        unlessEmpty(json, "text", beat.text());
        unlessEmpty(json, "queue", beat.lane());
        unlessEmpty(json, beat.kind() == Beat.Kind.CHOICE ? "otherwise" : "hiddenJob", beat.aside());
        unlessEmpty(json, "callback", beat.running());
        strings(json, "stack", beat.frames().reverse());
        json.writeObjectFieldStart("queues");
        for (Waiting queue : beat.queues()) {
            json.writeObjectFieldStart(queue.lane());
            json.writeNumberField("count", queue.count());
            strings(json, "first", queue.first());
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private static void unlessEmpty(JsonGenerator json, String name, String text) throws IOException {
        if (!text.isEmpty()) {
            json.writeStringField(name, text);
        }
    }

    private static void strings(JsonGenerator json, String name, Iterable<String> texts) throws IOException {
        json.writeArrayFieldStart(name);
        for (String text : texts) {
            json.writeString(text);
        }
        json.writeEndArray();
    }
}
