package org.loopspec.properties.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.loopspec.Claim;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Verdict;

/** The example of the Java guide, which must appear there as it does here. */
class JavaGuideTest {
    @Test
    void theExampleHolds() {
        Loopspec program = Loopspec.of("main.js", """
                setTimeout(() => console.log('late'), 50);
                setTimeout(() => console.log('soon'), 0);
                """).on(Host.NODE22);

        assertEquals(Set.of("soon\nlate\n", "late\nsoon\n"), program.outcomes().stdouts());

        Claim order = new Claim.Before("soon", "late");
        assertEquals(Verdict.Result.HOLDS, program.withLag(20).check(order).result());
        assertEquals(49, program.check(order).failure().orElseThrow().outcome().lagMs());
    }

    @Test
    void theGuideShowsThatExample() throws IOException {
        String guide = Files.readString(Path.of("../docs/java.md"));
        int start = guide.indexOf("```java") + "```java".length();
        String test = Files.readString(Path.of("src/test/java/org/loopspec/properties/docs/JavaGuideTest.java"));
        assertTrue(test.replaceAll("\\s", "")
                .contains(guide.substring(start, guide.indexOf("```", start)).replaceAll("\\s", "")));
    }
}
