package org.loopspec.properties.myths;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.Host;
import org.loopspec.properties.checks.Counterexample;
import org.loopspec.properties.checks.Survey;
import org.loopspec.properties.laws.Hosts;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.laws.Laws;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.Model;

/**
 * A belief that is false as usually stated. No counterexample is written down: jqwik finds one in the family.
 *
 * @param claim the belief, as a law
 * @param why what really happens
 * @param truth the nearest law that does hold
 */
public record Myth(Law claim, Model model, Programs family, String why, Law truth) {
    private static final long SEED = 1;
    private static final int TRIES = 2000;

    static Myth of(Law claim, Host host, Programs family, String truth, String why) {
        return new Myth(claim, Model.of(host), family, why, Laws.named(truth));
    }

    /** Starts a claim, which people make of every host. */
    static Law.Draft claim(String name, String statement) {
        return Law.named(name, Hosts.ALL, statement);
    }

    public static List<Myth> all() {
        return Stream.of(QueueMyths.MYTHS, TimerMyths.MYTHS, PhaseMyths.MYTHS, BrowserMyths.MYTHS, ApiMyths.MYTHS)
                .flatMap(List::stream)
                .toList();
    }

    public String name() {
        return claim.name();
    }

    @Override
    public String toString() {
        return name();
    }

    /** Finds a counterexample and shrinks it. */
    public Counterexample refute() {
        return new Survey(List.of(claim))
                .falsify(model, family, SEED, TRIES)
                .orElseThrow(() -> new AssertionError("no program refutes the myth " + name()));
    }
}
