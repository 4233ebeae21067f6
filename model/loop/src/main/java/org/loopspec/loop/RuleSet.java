package org.loopspec.loop;

import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.util.function.UnaryOperator;

/** Rules in order of precedence: of those at the loop's current point, the first whose guard holds fires. */
public final class RuleSet<S> {
    private final List<Rule<S>> rules;
    private final Map<Enum<?>, List<Rule<S>>> byPoint;

    public RuleSet(List<Rule<S>> rules) {
        this.rules = rules;
        this.byPoint = rules.groupBy(Rule::point);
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
        for (Rule<S> rule : byPoint.getOrElse(point, List.empty())) {
            if (rule.guard().test(step)) {
                environment.emit(new Event.Fired(rule));
                rule.effect().accept(step);
                return;
            }
        }
        throw new IllegalStateException("no rule applies at " + point);
    }
}
