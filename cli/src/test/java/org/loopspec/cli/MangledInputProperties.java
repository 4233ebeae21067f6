package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Refusal;

/** Damaged programs and schedules are answered or refused, and never show a bug. More tries and other seeds look wider. */
class MangledInputProperties {
    private static final List<String> NODES = List.of("node10", "node20", "node24", "node26");

    private final List<Path> programs = new ArrayList<>();
    private Path folder = Path.of("");

    /** Presses Ctrl-C after a fixed amount of work, since damage often leaves a program without end. */
    private static final class Impatience extends ProgressLine {
        private final AtomicInteger left = new AtomicInteger(100);

        Impatience(Terminal terminal) {
            super(terminal);
        }

        @Override
        boolean goesOn() {
            return left.decrementAndGet() > 0;
        }
    }

    @BeforeProperty
    void gather() throws IOException {
        folder = Files.createTempDirectory("mangled");
        for (String root : List.of("../properties/corpus", "../docs/examples")) {
            try (Stream<Path> files = Files.walk(Path.of(root))) {
                programs.addAll(files.filter(file -> file.toString().matches(".*\\.([cm]?js|html)"))
                        .sorted()
                        .toList());
            }
        }
    }

    @AfterProperty
    void tidy() throws IOException {
        Files.delete(folder);
    }

    @Provide
    Arbitrary<Mangling> manglings() {
        return Arbitraries.randomValue(random -> new Mangling(new Random(random.nextLong())));
    }

    private static String hostFor(Path program, Mangling mangling) {
        return program.toString().matches(".*(browser.*|\\.html)")
                ? mangling.oneOf(List.of("browser", "html"))
                : mangling.oneOf(NODES);
    }

    private static void meetsNoBug(String input, String... arguments) {
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), new PrintWriter(Writer.nullWriter()), new PrintWriter(err), false);
        Main.run(List.of(arguments), terminal, new Impatience(terminal));
        assertFalse(
                err.toString().matches("(?s).*(a bug in loopspec|\\bjava\\.(lang|util|nio)\\.).*"),
                () -> String.join(" ", arguments) + "\n" + input + "\n" + err);
    }

    @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
    void programs(@ForAll("manglings") Mangling mangling) throws IOException {
        Path original = mangling.oneOf(programs);
        String text = mangling.program(Files.readString(original), Files.readString(mangling.oneOf(programs)));
        Path file = Files.writeString(folder.resolve(original.getFileName()), text);
        try {
            String command = mangling.oneOf(List.of("run", "outcomes", "check", "explain", "graph"));
            meetsNoBug(text, command, file.toString(), "--host", hostFor(original, mangling));
        } finally {
            Files.delete(file);
        }
    }

    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void schedules(@ForAll("manglings") Mangling mangling) {
        Path file = mangling.oneOf(programs);
        List<String> schedules = schedulesOf(file, hostFor(file, mangling));
        for (int i = 0; i < 10 && !schedules.isEmpty(); i++) {
            String schedule = mangling.schedule(mangling.oneOf(schedules), mangling.oneOf(schedules));
            meetsNoBug("", mangling.oneOf(List.of("run", "explain")), file.toString(), "--schedule=" + schedule);
        }
    }

    private static List<String> schedulesOf(Path file, String host) {
        Loopspec program = Loopspec.of(file).on(Host.named(host).orElseThrow());
        AtomicInteger patience = new AtomicInteger(100);
        try {
            return program
                    .with(program.options()
                            .withBudgets(
                                    program.options().budgets().watchedBy(states -> patience.decrementAndGet() > 0)))
                    .outcomes()
                    .all()
                    .stream()
                    .map(Outcome::schedule)
                    .map(String::valueOf)
                    .toList();
        } catch (Refusal notForThisHost) {
            return List.of();
        }
    }
}
