package org.loopspec.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.conformance.real.Noise;
import org.loopspec.conformance.real.Patience;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.conformance.real.Sighting;

class ObserverTest {
    private static final String RACE = "setTimeout(() => console.log('a'), 30); setTimeout(() => console.log('b'));";

    private static List<String> table(String program, int runs, Sighting... outputs) {
        return Observer.of(new ScriptedHost(outputs), runs, 1).observe(Loopspec.of("main.js", program)).rows().stream()
                .map(row -> row.output().stdout().replace("\n", "") + " " + row.runs() + " " + row.grade())
                .toList();
    }

    @Test
    void everyAllowedOutputKeepsItsRow() {
        assertEquals(List.of("ba 3 SEEN", "ab 0 UNSEEN"), table(RACE, 3, new Sighting("b\na\n", 0)));
    }

    @Test
    void anotherOutputOrAnotherStatusIsForbidden() {
        assertEquals(
                List.of("ba 0 UNSEEN", "ab 0 UNSEEN", "b 2 FORBIDDEN", "ab 1 FORBIDDEN"),
                table(RACE, 3, new Sighting("b\n", 0), new Sighting("a\nb\n", 1)));
    }

    @Test
    void aRunThatWasKilledIsNoEvidence() {
        assertEquals(
                "a real run was ended by a signal, with status 137",
                assertThrows(Refusal.class, () -> table(RACE, 1, new Sighting("b\n", 137)))
                        .getMessage());
        assertEquals(List.of(" 1 SEEN"), table("process.exit(137);", 1, new Sighting("", 137)));
    }

    @Test
    void theRunDuringWhichTheUserInterruptsIsLeftOut() {
        ScriptedHost host = new ScriptedHost(new Sighting("b\na\n", 0), new Sighting("b\n", 1));
        Observation observation = new Observer(host, 9, 1, Duration.ofSeconds(1), done -> host.noises.size() < 2)
                .observe(Loopspec.of("main.js", RACE));
        assertEquals(
                List.of(1, 0),
                observation.rows().stream().map(Observation.Row::runs).toList());
    }

    @Test
    void aSampledModelForbidsNothing() {
        assertTrue(table("console.log(Math.random());", 1, new Sighting("0.25\n", 0))
                .contains("0.25 1 UNDECIDED"));
    }

    @Test
    void theFirstRunIsUndisturbedAndLaterOnesPauseAsLongAsAnOutcomeNeeds() {
        ScriptedHost host = new ScriptedHost(new Sighting("b\na\n", 0));
        Observer.of(host, 2, 1).observe(Loopspec.of("main.js", RACE));
        assertEquals(Noise.NONE, host.noises.get(0));
        assertTrue(host.noises.get(1).millis().stream().anyMatch(pause -> pause >= 29));
    }

    @Test
    void aPageThatOwesALineIsNeitherClickedNorGivenUpSoon() {
        ScriptedHost host = new ScriptedHost(new Sighting("", 0));
        String page = "requestIdleCallback(() => console.log('idle'));"
                + "document.body.addEventListener('click', () => console.log('click'));";
        Observer.of(host, 1, 1)
                .observe(Loopspec.of("main.js", page).on(Host.BROWSER).clicking("body"));
        Patience patience = host.waits.get(0);
        Duration usual = patience.usual();
        assertEquals(usual.plusSeconds(15), patience.silence(0, ""));
        assertEquals(usual.plusMillis(150), patience.silence(0, "idle\n"));
        assertEquals(usual.plusSeconds(15), patience.silence(1, "idle\n"));
        assertEquals(Duration.ZERO, patience.silence(1, "idle\nclick\n"));
        assertEquals(usual.plusMillis(1500), patience.silence(1, "other\n"));
    }

    @Test
    void whatTheModelRefusesIsNotRun() {
        ScriptedHost host = new ScriptedHost(new Sighting("", 0));
        assertThrows(
                Refusal.class,
                () -> Observer.of(host, 1, 1)
                        .observe(Loopspec.of("main.js", "require('child_process').exec('true');")));
        assertEquals(List.of(), host.noises);
    }

    @Test
    void aMissingHostIsNamed(@TempDir Path folder) {
        String path = folder.resolve("node").toString();
        assertEquals(
                "there is no program at " + path,
                assertThrows(Refusal.class, () -> RealHost.find(path)).getMessage());
    }

    @Test
    void runsAddUpInARecordingWhoseLabelsStay(@TempDir Path folder) throws IOException {
        Loopspec program = Loopspec.of(Files.writeString(folder.resolve("race.js"), RACE));
        Path file = Files.writeString(
                folder.resolve("race.json"), "{\"racy\": true, \"note\": \"kept\", \"observed\": {}}");
        for (int i = 0; i < 2; i++) {
            ScriptedHost host = new ScriptedHost(new Sighting("b\na\n", 0));
            Recording.add(program, host, Observer.of(host, 2, 1).observe(program));
        }
        assertEquals(
                "{'racy':true,'note':'kept','observed':{'node24':[{'stdout':'b\\na\\n','exit':0,'runs':4}]}}",
                Files.readString(file).replaceAll("\\s", "").replace('"', '\''));
    }

    @Test
    void anotherJsonFileIsNeverOverwritten(@TempDir Path folder) throws IOException {
        Loopspec program = Loopspec.of(Files.writeString(folder.resolve("config.js"), ""));
        Path file = Files.writeString(folder.resolve("config.json"), "{\"port\": 1}");
        ScriptedHost host = new ScriptedHost(new Sighting("", 0));
        Observation observation = Observer.of(host, 1, 1).observe(program);
        assertThrows(Refusal.class, () -> Recording.add(program, host, observation));
        assertEquals("{\"port\": 1}", Files.readString(file));
    }
}
