package org.loopspec.cli.bench;

import java.util.List;
import java.util.Map;

/**
 * A command to time.
 *
 * @param status the exit status of an answer
 * @param proof what the output of an answer contains
 */
record Job(List<String> words, Map<String, String> environment, int status, String proof) {
    static Job of(String... words) {
        return new Job(List.of(words), Map.of(), 0, "");
    }

    Job printing(String text) {
        return new Job(words, environment, status, text);
    }

    Job exitingWith(int code) {
        return new Job(words, environment, code, proof);
    }

    Job with(String variable, String value) {
        return new Job(words, Map.of(variable, value), status, proof);
    }
}
