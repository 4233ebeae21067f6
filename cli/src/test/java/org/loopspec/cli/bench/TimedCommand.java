package org.loopspec.cli.bench;

import java.util.List;
import java.util.Map;

/**
 * A command to time.
 *
 * @param status the exit status of an answer
 * @param proof what the output of an answer contains
 */
record TimedCommand(List<String> words, Map<String, String> environment, int status, String proof) {
    static TimedCommand of(String... words) {
        return new TimedCommand(List.of(words), Map.of(), 0, "");
    }

    TimedCommand printing(String text) {
        return new TimedCommand(words, environment, status, text);
    }

    TimedCommand exitingWith(int code) {
        return new TimedCommand(words, environment, code, proof);
    }

    TimedCommand with(String variable, String value) {
        return new TimedCommand(words, Map.of(variable, value), status, proof);
    }
}
