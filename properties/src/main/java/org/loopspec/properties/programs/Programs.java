package org.loopspec.properties.programs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.RandomGenerator;
import org.loopspec.Host;

/**
 * A family of programs: the constructs that they use, and how large they get.
 *
 * <pre>{@code
 * Programs.of(TICK, PROMISE, TIMEOUT, IMMEDIATE).ofSize(4).on(Host.NODE10).arbitrary()
 * }</pre>
 *
 * @param constructs one that is listed twice is drawn twice as often
 * @param size the most statements in a program, nested ones included
 */
public record Programs(List<Construct> constructs, List<Integer> delays, List<Program.Kind> kinds, int size) {
    /** A statement as it is drawn: what it is, and how far it would like to be indented. */
    private record Line(Construct construct, int millis, int target, int depth) {
        int number() {
            return construct.targets().isEmpty() ? millis : target;
        }
    }

    public Programs {
        if (constructs.isEmpty() || delays.isEmpty() || kinds.isEmpty() || size < 1) {
            throw new IllegalArgumentException("a family needs a construct, a delay, a kind and a size of at least 1");
        }
    }

    /** Scripts of up to five statements, with delays of 0, 1, 2 and 5 ms. */
    public static Programs of(Construct... constructs) {
        return new Programs(List.of(constructs), List.of(0, 1, 2, 5), List.of(Program.Kind.SCRIPT), 5);
    }

    /** Scripts and modules of every construct that ends. Narrow it with {@link #on}. */
    public static Programs everything() {
        return of(Stream.of(Construct.values()).filter(c -> !c.isEndless()).toArray(Construct[]::new))
                .withModules();
    }

    public Programs ofSize(int most) {
        return new Programs(constructs, delays, kinds, most);
    }

    public Programs withDelays(Integer... millis) {
        return new Programs(constructs, List.of(millis), kinds, size);
    }

    /** ES modules as well as scripts. */
    public Programs withModules() {
        return new Programs(constructs, delays, List.of(Program.Kind.values()), size);
    }

    public Programs with(Construct... more) {
        return using(Stream.concat(constructs.stream(), Stream.of(more)));
    }

    public Programs without(Construct... fewer) {
        return using(constructs.stream().filter(construct -> !List.of(fewer).contains(construct)));
    }

    /** Only the programs that this host can run. */
    public Programs on(Host host) {
        Programs known = using(constructs.stream().filter(construct -> construct.existsOn(host)));
        boolean hasModules = Construct.TOP_LEVEL_AWAIT.existsOn(host);
        return hasModules ? known : new Programs(known.constructs, delays, List.of(Program.Kind.SCRIPT), size);
    }

    private Programs using(Stream<Construct> others) {
        return new Programs(others.toList(), delays, kinds, size);
    }

    /**
     * Random programs, which shrink to a few plain lines. Each is drawn as a flat list of indented statements.
     */
    public Arbitrary<Program> arbitrary() {
        Arbitrary<Line> line = Combinators.combine(
                        Arbitraries.of(constructs),
                        Arbitraries.of(delays),
                        Arbitraries.of(0, 1, 2),
                        Arbitraries.of(0, 0, 1, 1, 2, 3))
                .as(Line::new);
        Arbitrary<List<Line>> lines =
                line.list().ofMinSize(1).ofMaxSize(size).withSizeDistribution(RandomDistribution.uniform());
        Arbitrary<Program> programs = Combinators.combine(Arbitraries.of(kinds), lines)
                .as((kind, drawn) -> new Program(kind, nest(thoseThatFit(drawn), 0)));
        return Arbitraries.fromGeneratorWithSize(tries -> {
            RandomGenerator<Program> generator = programs.generator(tries);
            return random -> new ShrinkableProgram(generator.next(random).value(), this);
        });
    }

    private Deque<Line> thoseThatFit(List<Line> drawn) {
        Deque<Line> lines = new ArrayDeque<>();
        int room = size;
        for (Line line : drawn) {
            if (lines.isEmpty() || line.construct.weight() <= room) {
                lines.add(line);
                room -= line.construct.weight();
            }
        }
        return lines;
    }

    private static List<Statement> nest(Deque<Line> lines, int depth) {
        List<Statement> statements = new ArrayList<>();
        while (!lines.isEmpty() && lines.element().depth >= depth) {
            Line line = lines.remove();
            List<Statement> body = line.construct.hasCallback() ? nest(lines, depth + 1) : List.of();
            statements.add(Statement.of(line.construct, line.number(), body));
        }
        return List.copyOf(statements);
    }

    /** So many different random programs, or all that turn up if the family is smaller. The seed decides which. */
    public List<Program> sample(long seed, int count) {
        return Jqwik.draw(arbitrary(), seed, count).stream()
                .map(drawn -> drawn.value())
                .toList();
    }

    /** Every program of the family once, the smaller first. */
    public List<Program> all() {
        return Enumeration.of(this);
    }
}
