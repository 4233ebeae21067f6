package org.loopspec.loop;

import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rules in order of precedence: of those at the loop's current point, the first whose guard holds fires. */
public final class RuleSet<S> {
    private final List<Rule<S>> rules;
    private final List<ChoicePoint<S>> choicePoints;

    /** By the ordinals of the points, which are all of one enum. */
    private final ArrayList<AtPoint<S>> byPoint = new ArrayList<>();

    private static final class AtPoint<S> {
        final ArrayList<Rule<S>> rules = new ArrayList<>();

        @Nullable
        ChoicePoint<S> choice;
    }

    public RuleSet(List<Rule<S>> rules, List<ChoicePoint<S>> choicePoints) {
        this.rules = rules;
        this.choicePoints = choicePoints;
        for (Rule<S> rule : rules) {
            while (byPoint.size() <= indexOf(rule.point())) {
                byPoint.add(new AtPoint<>());
            }
            at(rule.point()).rules.add(rule);
        }
        for (ChoicePoint<S> choice : choicePoints) {
            at(choice.point()).choice = choice;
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
    public RuleSet<S> changing(Rule<S> rule, UnaryOperator<Rule<S>> change) {
        return new RuleSet<>(rules.replace(rule, change.apply(rule)), choicePoints);
    }

    /** Whether the step at this point may make a choice. */
    public boolean mayChoose(Enum<?> point, S draft) {
        ChoicePoint<S> choice = at(point).choice;
        return choice != null && choice.isOpen().test(draft);
    }

    /** Asks the point's question, if it has one, and applies the one rule that is then enabled. */
    public void fire(Enum<?> point, S draft, Environment environment) {
        AtPoint<S> here = at(point);
        if (here.choice != null) {
            here.choice.question().accept(draft);
        }
        for (int i = 0; i < here.rules.size(); i++) {
            Rule<S> rule = here.rules.get(i);
            if (rule.guard().test(draft)) {
                environment.emit(new Event.Fired(rule));
                rule.effect().accept(draft);
                return;
            }
        }
        throw new IllegalStateException("no rule applies at " + point);
    }

    private AtPoint<S> at(Enum<?> point) {
        if (indexOf(point) >= byPoint.size()) {
            throw new IllegalStateException("no rule applies at " + point);
        }
        return byPoint.get(indexOf(point));
    }

    @SuppressWarnings("EnumOrdinal") // Every step looks its point up, and no index outlives this set.
    private static int indexOf(Enum<?> point) {
        return point.ordinal();
    }
}
