package org.loopspec.properties.monitors;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.loopspec.Host;

/**
 * A safety law as a monitor: whenever the host does something of one kind, given what is remembered, something holds.
 *
 * <pre>{@code
 * Invariant.atCall((memory, call) -> call.list() == TICK && call.whileWaiting(TICK))
 *         .require((memory, call) -> call.place() == 0, "a tick passes an older one");
 * }</pre>
 *
 * @param complaint says what has gone wrong if the law is broken
 */
public record Invariant(
        Watch watch, BiPredicate<Memory, Act> premise, BiPredicate<Memory, Act> holds, String complaint) {
    /** Which watched callbacks are {@linkplain Memory#companions companions}: those that are queued… */
    public enum Together {
        EVER,
        /** By one callback with its ticks and microtasks. */
        IN_ONE_TASK,
        IN_ONE_CALL
    }

    /** Which callbacks a law watches, decided as each is queued. Laws with one watch can share a search. */
    public record Watch(BiPredicate<Memory, Waitlist> which, Together together) {
        public static final Watch NOTHING = new Watch((memory, list) -> false, Together.EVER);

        public Memory after(Memory memory, Act act) {
            return memory.after(act, this);
        }
    }

    /** A law that has yet to say what it asks. */
    public record Premise<A extends Act>(Class<A> kind, BiPredicate<Memory, A> applies) {
        public Invariant require(BiPredicate<Memory, A> holds, String complaint) {
            return new Invariant(
                    Watch.NOTHING,
                    (memory, act) -> kind.isInstance(act) && applies.test(memory, kind.cast(act)),
                    (memory, act) -> holds.test(memory, kind.cast(act)),
                    complaint);
        }
    }

    /**
     * What a law makes of one run.
     *
     * @param breach the position of the first act that breaks it
     */
    public record Verdict(boolean premiseMet, OptionalInt breach) {}

    public static <A extends Act> Premise<A> at(Class<A> kind, BiPredicate<Memory, A> applies) {
        return new Premise<>(kind, applies);
    }

    public static Premise<Act.Calls> atCall(BiPredicate<Memory, Act.Calls> applies) {
        return at(Act.Calls.class, applies);
    }

    /** No callback of this list is called while an older one waits. */
    public static Invariant firstInFirstOut(Waitlist list, String complaint) {
        return atCall((memory, call) -> call.list() == list && call.whileWaiting(list))
                .require((memory, call) -> !call.passes().contains(Act.Passed.ANY), complaint);
    }

    /** Whenever both wait, a callback of the first kind is called before one of the second. */
    public static Invariant before(Predicate<Waitlist> first, Predicate<Waitlist> second, String complaint) {
        return atCall((memory, call) ->
                        (first.test(call.list()) && call.waiting().stream().anyMatch(second))
                                || passes(call, first, second))
                .require((memory, call) -> !passes(call, first, second), complaint);
    }

    private static boolean passes(Act.Calls call, Predicate<Waitlist> first, Predicate<Waitlist> second) {
        return second.test(call.list())
                && call.wasQueued()
                && call.waiting().stream().anyMatch(first);
    }

    /** Whenever one waits in the second list, a callback of the first that was queued in these circumstances goes before it. */
    public static Invariant watchedBefore(
            Waitlist first, Predicate<Memory> queuedWhen, Waitlist second, String complaint) {
        return atCall((memory, call) -> call.list() == second
                        ? memory.watches(first)
                        : memory.watches(call) && call.whileWaiting(second))
                .require((memory, call) -> call.list() != second, complaint)
                .watching((memory, list) -> list == first && queuedWhen.test(memory), Together.EVER);
    }

    /** When such a task queues callbacks of both kinds, those of the first are called before those of the second. */
    public static Invariant companionsInOrder(
            Predicate<Waitlist> task, Predicate<Waitlist> first, Waitlist second, String complaint) {
        return atCall((memory, call) -> memory.companions(call).stream()
                        .anyMatch(other -> (other.list() == second) != (call.list() == second)))
                .require((memory, call) -> call.list() != second, complaint)
                .watching(
                        (memory, list) -> task.test(memory.task()) && (first.test(list) || list == second),
                        Together.IN_ONE_TASK);
    }

    public Invariant watching(BiPredicate<Memory, Waitlist> which, Together together) {
        return new Invariant(new Watch(which, together), premise, holds, complaint);
    }

    /** This law, asking nothing unless the condition holds. */
    public Invariant onlyIf(Predicate<Memory> condition) {
        return new Invariant(
                watch, (memory, act) -> condition.test(memory) && premise.test(memory, act), holds, complaint);
    }

    /** Judges the acts of one run. */
    public Verdict judge(Host host, List<Act> acts) {
        Memory memory = Memory.start(host);
        boolean met = false;
        for (int i = 0; i < acts.size(); i++) {
            Act act = acts.get(i);
            if (premise.test(memory, act)) {
                met = true;
                if (!holds.test(memory, act)) {
                    return new Verdict(true, OptionalInt.of(i));
                }
            }
            memory = watch.after(memory, act);
        }
        return new Verdict(met, OptionalInt.empty());
    }
}
