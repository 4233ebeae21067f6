package org.loopspec.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.loopspec.loop.Named.A;
import static org.loopspec.loop.Named.B;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.node.Point;

class VocabularyTest {
    @Test
    void aLabelNamesOnlyWhatIsKnown() {
        assertEquals("timer retry (line 1)", new Label("timer", "retry", new Place("a.js", 1)).text());
        assertEquals("timer", new Label("timer", "", Place.HOST).text());
    }

    @Test
    void endingsDifferByKindAndStatus() {
        List<Ending> endings =
                List.of(Ending.exited(0), Ending.exited(1), Ending.crashed(1), Ending.STARVED, Ending.ENDLESS);
        assertEquals(List.of(true, true, true, false, false), endings.map(Ending::hasStatus));
        assertEquals(List.range(0, 5), endings.map(endings::indexOf));
        assertEquals(5, endings.map(Ending::hashCode).distinct().size());
    }

    @Test
    void aDescribedSequenceCannotBeConfusedWithWhatFollowsIt() {
        assertEquals("1 a() 1 b() 0 0 ", Description.of(sink -> {
            sink.callbacks(List.of(A, B));
            sink.callbacks(List.empty());
        }));
    }

    @Test
    void aRuleIsFoundAndChangedByItsName() {
        Rule<String> first = Rule.of("first", Point.END, step -> {}, "source");
        Rule<String> second = Rule.of("second", Point.END, step -> {}, "source");
        RuleSet<String> rules = new RuleSet<>(List.of(first, second), List.empty());
        RuleSet<String> changed = rules.changing(rules.named("second"), rule -> rule.when(String::isEmpty));
        assertEquals(
                List.of(true, false), changed.rules().map(rule -> rule.guard().test("step")));
        assertThrows(IllegalArgumentException.class, () -> rules.named("third"));
    }
}
