package org.loopspec.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.loopspec.js.Vm;

/**
 * Something that few programs use, and that is costly to keep track of. A host presumes that it is not used. At the
 * first real use it {@linkplain #refute refutes} the presumption, and the question starts again without it.
 *
 * @param name the lower-case word by which a schedule says that the thing is tracked; never change one
 */
public record Presumption(String name) {
    /** Stands for every presumption at once. */
    public static final Presumption ALL = new Presumption("all");

    /** The things that add to a run's choices or readings, and that the first schedules of format 1 do not name. */
    private static final List<String> UNNAMED = List.of("loading", "transitions", "timing", "stamps");

    /** Ends a run or a search that rested on a false presumption. No {@code catch} of the program runs. */
    public static final class Refuted extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final String name;

        private Refuted(String name) {
            super(name, null, false, false);
            this.name = name;
        }

        public Presumption presumption() {
            return new Presumption(name);
        }
    }

    /** Whether the thing is still taken to be unused, so that it need not be tracked. */
    public boolean holds(Vm vm) {
        Set<String> refuted = Embedding.of(vm).setup().circumstances().refuted();
        return !refuted.contains(name) && !refuted.contains(ALL.name);
    }

    /** The program uses the thing. This returns only if it has been tracked from the start. */
    public void refute(Vm vm) {
        if (holds(vm)) {
            throw refuted();
        }
    }

    /** What to throw to start the question again without this presumption. */
    public Refuted refuted() {
        return new Refuted(name);
    }

    /** What a schedule that does not fit may have tracked without naming it: any of the things in {@link #UNNAMED}. */
    public static List<Circumstances> unnamed(Circumstances named) {
        List<Circumstances> guesses = new ArrayList<>(List.of(named));
        for (String name : UNNAMED) {
            for (Circumstances guess : List.copyOf(guesses)) {
                guesses.add(guess.without(new Presumption(name)));
            }
        }
        return guesses.subList(1, guesses.size());
    }

    /** Asks a question, and again without each presumption that it refutes. */
    public static <T> T retrying(Circumstances first, Function<Circumstances, T> question) {
        Circumstances circumstances = first;
        while (true) {
            try {
                return question.apply(circumstances);
            } catch (Refuted refuted) {
                circumstances = circumstances.without(refuted.presumption());
            }
        }
    }
}
