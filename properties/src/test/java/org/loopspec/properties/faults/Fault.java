package org.loopspec.properties.faults;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.loopspec.Host;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.RuleSet;
import org.loopspec.loop.browser.BrowserFaults;
import org.loopspec.loop.node.DrainFaults;
import org.loopspec.loop.node.LoopFaults;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.node.NodeMachine;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.laws.Laws;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.Model;

/** A deliberately broken model, the law that must catch it, and the programs in which to look. */
public record Fault(Law law, String what, Model model, Programs family) {
    public static Fault of(String law, String what, Model model, Programs family) {
        return new Fault(Laws.named(law), what, model, family);
    }

    public static Fault of(Law law) {
        return all().stream().filter(fault -> fault.law.equals(law)).findFirst().orElseThrow();
    }

    static List<Fault> all() {
        return Stream.of(DrainFaults.FAULTS, LoopFaults.FAULTS, LanguageFaults.FAULTS, BrowserFaults.FAULTS)
                .flatMap(List::stream)
                .toList();
    }

    public static Model node(int engine, NodeLoop loop) {
        return engine == 24
                ? Model.of(Host.NODE24, loop)
                : Model.of(Host.NODE24, setup -> new NodeMachine(setup, engine, loop));
    }

    public static <S> UnaryOperator<RuleSet<S>> instead(String name, Consumer<S> effect) {
        return rules -> rules.changing(rules.named(name), rule -> rule.doing(effect));
    }

    public static <S> UnaryOperator<RuleSet<S>> before(String name, Consumer<S> mischief) {
        return rules -> rules.changing(rules.named(name), rule -> rule.doing(mischief.andThen(rule.effect())));
    }

    public static <S> UnaryOperator<RuleSet<S>> after(String name, Consumer<S> mischief) {
        return rules -> rules.changing(
                rules.named(name), rule -> rule.doing(rule.effect().andThen(mischief)));
    }

    public static <S> UnaryOperator<RuleSet<S>> onlyIf(String name, Predicate<S> condition) {
        return rules -> rules.changing(rules.named(name), rule -> rule.when(condition.and(rule.guard())));
    }

    public static <S> UnaryOperator<RuleSet<S>> always(String name) {
        return rules -> rules.changing(rules.named(name), rule -> rule.when(step -> true));
    }

    /** The queue with its head moved to its end. */
    public static <V> CallbackQueue<V> rotated(CallbackQueue<V> queue) {
        return queue.isEmpty()
                ? queue
                : queue.append(queue.head().callback(), queue.head().value());
    }

    @Override
    public String toString() {
        return law.name() + ": " + what;
    }
}
