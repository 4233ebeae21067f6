package org.loopspec.counterexamples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class PhrasesTest {
    @Test
    void wrappingCountsWideCharactersTwiceAndNeverSplitsOne() {
        assertEquals(List.of("事件", "循環", "😀a"), Phrases.wrap("事件循環😀a", 4));
        assertEquals("事件…", Phrases.clip("事件循環", 6));
    }

    @Test
    void wrappingKeepsALineNumberWithItsWord() {
        assertEquals(List.of("calls tick", "(line 12)"), Phrases.wrap("calls tick (line 12)", 17));
    }
}
