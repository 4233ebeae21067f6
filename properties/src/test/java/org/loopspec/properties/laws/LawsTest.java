package org.loopspec.properties.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.loopspec.Host;
import org.loopspec.properties.checks.Survey;
import org.loopspec.properties.checks.Tally;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.Model;

/** Checks every law on every host, and prints the table. */
@Tag("laws")
class LawsTest {
    private static final int USUAL_COUNT = 600;

    /** How many random programs each family gives on each host. */
    private static final int COUNT = Integer.getInteger("loopspec.programs", USUAL_COUNT);

    private static final String SEED = System.getProperty("loopspec.seed", "1");

    /** Fewer programs than this that meet a law's premise are too few to trust it on, if it is only tested. */
    private static final int ENOUGH = 50;

    @Test
    void allLawsHoldOnAllSchedules() {
        long seed = SEED.equals("fresh") ? new Random().nextLong() : Long.parseLong(SEED);
        System.out.println("Checking the laws with -Dloopspec.seed=" + seed + " -Dloopspec.programs=" + COUNT);
        Survey survey = new Survey(Laws.all());
        Random seeds = new Random(seed);
        for (Host host : Host.values()) {
            for (Programs family : Families.on(host)) {
                survey.random(Model.of(host), family, seeds.nextLong(), COUNT);
            }
            if (COUNT >= USUAL_COUNT) {
                Families.smallOn(host).forEach(family -> survey.exhaustive(Model.of(host), family));
            }
        }
        Tally tally = survey.tally();
        AllPrograms.check(tally);
        System.out.println("\n" + tally);

        if (COUNT >= USUAL_COUNT) {
            assertTrue(tally.differentPrograms() >= 20_000, "too few programs");
            assertTrue(tally.unfinished() < tally.differentPrograms() / 100, "too many programs were cut short");
            List<String> untried = Laws.all().stream()
                    .filter(law -> law.invariant().isEmpty() && tally.premiseMet(law) < ENOUGH)
                    .map(Law::name)
                    .toList();
            assertEquals(List.of(), untried, "too few programs meet these laws' premises");
        }
    }
}
