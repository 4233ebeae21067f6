package org.loopspec.counterexamples.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.loopspec.counterexamples.Samples;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.runtime.inspect.TextWidth;

class StepTableTest {
    private static String table(String program) {
        return String.join(
                "\n", StepTable.of(Samples.usual(Samples.program(program)), 120).lines());
    }

    @Test
    void noLineIsWiderThanTheTerminalAndNoOutputIsLost() {
        Story story = Samples.usual(Samples.program("""
                function 一個很長很長很長很長很長很長很長很長很長很長的名字() { console.log('好😀'.repeat(70) + '\\tend'); }
                setTimeout(一個很長很長很長很長很長很長很長很長很長很長的名字, 1234567);
                """));
        for (int columns = 30; columns <= 160; columns++) {
            for (boolean all : List.of(false, true)) {
                List<String> lines = new StepTable(story, columns, all, all).lines();
                assertTrue(lines.stream().mapToInt(TextWidth::of).max().orElseThrow() <= columns, columns + " columns");
                assertEquals(
                        70,
                        String.join("", lines)
                                .codePoints()
                                .filter(c -> c == '好')
                                .count());
            }
        }
    }

    @Test
    void colourChangesNothingButColour() {
        Story story = Samples.usual(Samples.program(Samples.QUIZ));
        List<String> coloured = new StepTable(story, 100, false, true).lines();
        assertTrue(coloured.get(1).contains("\033["));
        assertEquals(
                StepTable.of(story, 100).lines(),
                coloured.stream().map(TextWidth::withoutEscapes).toList());
    }

    @Test
    void aProgramCannotControlTheTerminal() {
        String table = table("console.log('\\x1b[2Jgone');");
        assertTrue(table.contains("| \\x1b[2Jgone"), table);
        assertFalse(table.contains("\033"));
    }

    @Test
    void idleStepsAreFoldedUnlessAllAreAskedFor() {
        Story story = Samples.usual(Samples.program(Samples.QUIZ));
        String folded = String.join("\n", StepTable.of(story, 200).lines());
        assertFalse(folded.contains("prepare-phase"));
        assertTrue(folded.contains("(nothing runs in pending > idle, prepare > poll"), folded);
        assertTrue(String.join("\n", new StepTable(story, 200, true, false).lines())
                .contains("prepare-phase"));
    }

    @Test
    void repeatsAreCounted() {
        String table = table("for (let i = 0; i < 100; i++) queueMicrotask(() => console.log('same'));");
        assertTrue(table.contains("(the same 99 more times)"), table);
    }
}
