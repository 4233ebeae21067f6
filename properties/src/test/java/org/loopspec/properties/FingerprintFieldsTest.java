package org.loopspec.properties;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;

/** A field that no fingerprint takes in would merge different states, and so lose outputs without a sign. */
class FingerprintFieldsTest {
    @Test
    void everyFieldOfAStateIsFingerprintedOrSaysWhyNot() {
        List<JavaClass> parts = ArchitectureTest.PROJECT.stream()
                .filter(FingerprintFields::isPartOfAState)
                .toList();
        assertTrue(parts.size() > 200, "only " + parts.size() + " classes were found");
        assertEquals(
                "",
                String.join("\n", FingerprintFields.forgottenIn(parts)),
                "trace these fields, or mark them @Untraced with the reason");
    }

    private record Span(int start, int end) {}

    private record Forgetful(
            int kept, int lost, @Untraced("an example") int excused, Span span) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.integer(kept);
            tracer.integer(span().start());
        }
    }

    @Test
    void aForgottenFieldIsFoundAtAnyDepth() {
        JavaClasses classes = new ClassFileImporter().importClasses(Forgetful.class, Span.class);
        assertEquals(
                Set.of(Forgetful.class.getName() + ".lost", Span.class.getName() + ".end"),
                FingerprintFields.forgottenIn(List.of(classes.get(Forgetful.class))));
    }
}
