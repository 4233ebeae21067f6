package org.loopspec.properties.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import org.loopspec.Host;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.runs.Model;

class DrawingHookProperties {
    @Provide
    Arbitrary<Program> quizzes() {
        return Families.QUIZZES.arbitrary();
    }

    @Property(seed = "1")
    @PerProperty(IsShrunkAndDrawn.class)
    void aFailingPropertyIsShrunkAndDrawn(@ForAll("quizzes") Program program) {
        BrokenLaw.unlessHolds(OwnLawTest.TIMERS_FIRST, Model.of(Host.NODE24), program);
    }

    private static class IsShrunkAndDrawn implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            throw new AssertionError("the false law held");
        }

        @Override
        public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
            Program shrunk =
                    (Program) result.shrunkSample().orElseThrow().parameters().get(0);
            assertEquals(2, shrunk.text().lines().count());
            String report = result.throwable().orElseThrow().getMessage();
            assertTrue(report.contains(shrunk.text().indent(4)) && report.contains("run.svg"), report);
            return result.mapToSuccessful();
        }
    }
}
