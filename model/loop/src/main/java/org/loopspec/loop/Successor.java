package org.loopspec.loop;

import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.function.Function;
import org.loopspec.loop.time.Impossible;

/** One way in which a step can go: what happens in it, its choices included, and the state after it. */
public record Successor<S>(List<Event> events, S state) {
    /** Takes a step once for each sequence of choices that the clock allows, first options first. */
    public static <S> List<Successor<S>> all(Function<Environment, S> step) {
        ArrayList<Successor<S>> found = new ArrayList<>();
        Deque<List<Integer>> untried = new ArrayDeque<>();
        untried.push(List.empty());
        while (!untried.isEmpty()) {
            Attempt attempt = new Attempt(untried);
            try {
                S state = step.apply(attempt);
                found.add(new Successor<>(List.ofAll(attempt.events), state));
            } catch (Impossible tooMuchLag) {
                // These choices lead to no run.
            }
        }
        return List.ofAll(found);
    }

    /** Makes the next untried sequence of choices, and then takes first options, leaving the others to be tried. */
    private static final class Attempt implements Environment {
        private final Deque<List<Integer>> untried;
        private final ArrayList<Event> events = new ArrayList<>();
        private List<Integer> given;
        private List<Integer> made = List.empty();

        Attempt(Deque<List<Integer>> untried) {
            this.untried = untried;
            this.given = untried.pop().reverse();
        }

        @Override
        public int choose(Choice choice) {
            for (int option = choice.size() - 1; given.isEmpty() && option > 0; option--) {
                untried.push(made.prepend(option));
            }
            made = made.prepend(given.isEmpty() ? 0 : given.head());
            given = given.drop(1);
            return made.head();
        }

        @Override
        public void emit(Event event) {
            events.add(event);
        }
    }
}
