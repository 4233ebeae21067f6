package org.loopspec.loop;

import io.vavr.collection.List;
import java.util.IdentityHashMap;
import java.util.function.UnaryOperator;

/** Rules in order of precedence: of those at the loop's current point, the first whose guard holds fires. */
public final class RuleSet<S> {
    private final List<Rule<S>> rules;
    private final IdentityHashMap<Enum<?>, List<Rule<S>>> byPoint = new IdentityHashMap<>();

    public RuleSet(List<Rule<S>> rules) {
        this.rules = rules;
        for (Rule<S> rule : rules.reverse()) {
            byPoint.put(
                    rule.point(),
                    byPoint.getOrDefault(rule.point(), List.empty()).prepend(rule));
        }
    }

    public List<Rule<S>> rules() {
        return rules;
    }

    public Rule<S> named(String name) {
        return rules.find(rule -> rule.name().equals(name))
                .getOrElseThrow(() -> new IllegalArgumentException("no rule is named " + name));
    }

    /** This set with one rule changed, in the same place. */
    public RuleSet<S> changing(String name, UnaryOperator<Rule<S>> change) {
        Rule<S> old = named(name);
        return new RuleSet<>(rules.replace(old, change.apply(old)));
    }

    /** Applies the one rule that is enabled. */
    public void fire(Enum<?> point, S step, Environment environment) {
        for (List<Rule<S>> rest = byPoint.getOrDefault(point, List.empty()); !rest.isEmpty(); rest = rest.tail()) {
            Rule<S> rule = rest.head();
            if (rule.guard().test(step)) {
                environment.emit(new Event.Fired(rule));
                rule.effect().accept(step);
                return;
            }
        }
        throw new IllegalStateException("no rule applies at " + point);
    }
}
