package org.loopspec.properties.checks;

import org.loopspec.Loopspec;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.runs.Exploration;
import org.loopspec.properties.runs.Model;

/** The failure of a law on one program, for use in a jqwik {@code @Property}. */
public final class BrokenLaw extends AssertionError {
    private static final long serialVersionUID = 1;

    private final transient Counterexample counterexample;

    private BrokenLaw(Counterexample counterexample) {
        super(counterexample.toString());
        this.counterexample = counterexample;
    }

    /** Throws unless the law holds on every schedule of the program. */
    public static void unlessHolds(Law law, Model model, Program program) {
        Counterexample.in(new Exploration(program, model), law).ifPresent(counterexample -> {
            throw new BrokenLaw(counterexample);
        });
    }

    /** Throws, after drawing the run, unless the law holds on every schedule of a program of your own. */
    public static void unlessHolds(Law law, Loopspec program) {
        Exploration runs = new Exploration(program);
        Counterexample.in(runs, law).ifPresent(counterexample -> {
            throw new AssertionError(counterexample.writeUnder(Survey.FOLDER));
        });
        if (!runs.isComplete()) {
            throw new AssertionError("inconclusive: " + law.name() + " holds on the first " + Exploration.MOST_RUNS
                    + " schedules, but there are more");
        }
    }

    Counterexample counterexample() {
        return counterexample;
    }
}
