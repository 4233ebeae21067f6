package org.loopspec.properties.real;

import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws the pieces of a program's text. */
final class Dice {
    /** What the programs share: {@code watch} logs events, and {@code mark} the ticks and jobs that follow a point. */
    static final String HELPERS = """
            const log = (...words) => console.log(words.join(' '));
            const show = (value) => value instanceof Error ? value.code ?? value.name
              : Buffer.isBuffer(value) || typeof value === 'string' ? (value.length > 20 ? 'many' : value)
              : typeof value === 'object' ? '' : value;
            const watch = (name, emitter, events) => {
              for (const event of events.split(' ')) emitter.on(event, (value) => log(name, event, show(value)));
              return emitter;
            };
            const mark = (name) => {
              process.nextTick(() => { log(name, 'tick'); process.nextTick(log, name, 'tick 2'); });
              Promise.resolve().then(() => log(name, 'job')).then(() => log(name, 'job 2'));
            };
            """;

    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    String oneOf(String... pieces) {
        return pieces[random.nextInt(pieces.length)];
    }

    int upTo(int most) {
        return random.nextInt(most + 1);
    }

    /** The piece, once in so many draws, and otherwise nothing. */
    String onceIn(int draws, String piece) {
        return random.nextInt(draws) == 0 ? piece : "";
    }

    String several(int most, Supplier<String> piece) {
        return Stream.generate(piece).limit(upTo(most)).collect(Collectors.joining(" "));
    }

    /** The statements, at once or put off. */
    String sometime(String statements) {
        return oneOf(
                        "#",
                        "#",
                        "process.nextTick(() => { # });",
                        "queueMicrotask(() => { # });",
                        "setImmediate(() => { # });")
                .replace("#", statements);
    }
}
