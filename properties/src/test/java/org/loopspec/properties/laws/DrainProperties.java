package org.loopspec.properties.laws;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.loopspec.Host;
import org.loopspec.properties.checks.BrokenLaw;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.runs.Model;

/** The two best-known laws, as plain jqwik properties over programs and all their schedules. */
class DrainProperties {
    @Provide
    Arbitrary<Program> quizzes() {
        return Families.QUIZZES.withModules().ofSize(6).arbitrary();
    }

    @Property(tries = 300, seed = "1")
    void microtasksDrainBeforeTheNextMacrotask(@ForAll("quizzes") Program program) {
        BrokenLaw.unlessHolds(DrainLaws.DRAIN_BEFORE_NEXT_MACROTASK, Model.of(Host.NODE24), program);
    }

    @Property(tries = 300, seed = "1")
    void nextTickPrecedesPromise(@ForAll("quizzes") Program program) {
        BrokenLaw.unlessHolds(DrainLaws.TICK_BEFORE_PROMISE, Model.of(Host.NODE24), program);
    }
}
