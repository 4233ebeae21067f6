package org.loopspec.counterexamples.stepper;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.loopspec.counterexamples.Phrases;

/**
 * Holds each distinct text, number and list once, which keeps a long run small: most beats share their names, stacks
 * and queues with others. A value is known by its index, and a list holds the indexes of earlier values.
 */
final class Pool {
    private sealed interface Value {}

    private record Text(String text) implements Value {}

    private record Whole(long number) implements Value {}

    private record Items(List<Integer> indexes) implements Value {}

    private final Map<Value, Integer> indexes = new LinkedHashMap<>();

    /** Control characters other than line breaks are made visible. */
    int text(String text) {
        return index(new Text(text));
    }

    int number(long number) {
        return index(new Whole(number));
    }

    int flag(boolean flag) {
        return number(flag ? 1 : 0);
    }

    int texts(List<String> texts) {
        return list(texts.stream().map(this::text).toList());
    }

    int list(List<Integer> items) {
        return index(new Items(items));
    }

    int tuple(Integer... items) {
        return list(List.of(items));
    }

    private int index(Value value) {
        return indexes.computeIfAbsent(value, key -> indexes.size());
    }

    void write(JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Value value : indexes.keySet()) {
            if (value instanceof Text text) {
                json.writeString(Stream.of(text.text.split("\r?\n", -1))
                        .map(Phrases::visible)
                        .collect(Collectors.joining("\n")));
            } else if (value instanceof Whole whole) {
                json.writeNumber(whole.number);
            } else if (value instanceof Items items) {
                json.writeArray(items.indexes.stream().mapToInt(index -> index).toArray(), 0, items.indexes.size());
            }
        }
        json.writeEndArray();
    }
}
