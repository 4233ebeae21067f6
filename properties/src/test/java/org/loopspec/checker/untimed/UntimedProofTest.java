package org.loopspec.checker.untimed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.Loopspec;
import org.loopspec.Output;
import org.loopspec.Verdict;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.run.Workers;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.loop.Ending;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.node.NodeMachine;
import org.loopspec.runtime.engine.Machine;

/**
 * The searches with no clock never prove too much. Each is asked to prove that a program has only its outputs but one,
 * which the search with no reductions has found. {@code -Dloopspec.samples=N} tries more programs.
 */
class UntimedProofTest {
    private static final int PROGRAMS = Integer.getInteger("loopspec.samples", 60);
    private static final int OUTPUTS_LEFT_OUT = Integer.getInteger("loopspec.outputs", 4);
    private static final long WORK = 5_000_000;
    private static final Map<String, Optional<Sample>> SAMPLES = new ConcurrentHashMap<>();

    private record Sample(Loopspec program, Machine machine, List<Output> outputs, int states) {
        <T> T ask(Set<Output> allowed, Function<ProgramSpace, T> question) {
            return Workers.call(() -> Subject.ask(
                    machine,
                    "0",
                    program.options(),
                    subject -> question.apply(new ProgramSpace(subject, subject.lag(), new OtherThan(allowed)))));
        }

        /** The sets that lack one output, the rarest first. */
        Stream<Set<Output>> falseClaims() {
            return IntStream.range(0, Math.min(OUTPUTS_LEFT_OUT, outputs.size()))
                    .mapToObj(i -> {
                        Set<Output> others = new HashSet<>(outputs);
                        others.remove(outputs.get(outputs.size() - 1 - i));
                        return others;
                    });
        }

        /** The states of the proof that there are no other outputs, if there is one. */
        Optional<Integer> proof(Set<Output> allowed, UnaryOperator<AccessLog> logs) {
            return ask(allowed, space -> {
                UntimedProof proof = new UntimedProof(space, logs);
                proof.advanceBy(WORK);
                return proof.isProof() ? Optional.of(proof.states()) : Optional.empty();
            });
        }

        boolean isProvedUnreduced(Set<Output> allowed) {
            return ask(allowed, space -> {
                UnreducedProof proof = new UntimedProof(space).unreduced();
                proof.advanceBy(WORK);
                return proof.isProof();
            });
        }

        boolean rangesProve(Set<Output> allowed) {
            return ask(allowed, space -> {
                RangeProof proof = new RangeProof(space);
                proof.advanceBy(WORK);
                return proof.isProof();
            });
        }
    }

    /** Finds a run whose output is not allowed. Its state numbers what has been printed. */
    private static final class OtherThan implements Monitor {
        private final Set<Output> allowed;
        private final List<List<Chunk>> printed = new ArrayList<>(List.of(List.of()));

        OtherThan(Set<Output> allowed) {
            this.allowed = allowed;
        }

        @Override
        public synchronized int next(int state, Chunk chunk) {
            List<Chunk> longer =
                    Stream.concat(printed.get(state).stream(), Stream.of(chunk)).toList();
            if (!printed.contains(longer)) {
                printed.add(longer);
            }
            return printed.indexOf(longer);
        }

        @Override
        public synchronized int end(int state, Ending ending) {
            return allowed.contains(Chunk.output(printed.get(state), ending)) ? state : FOUND;
        }
    }

    /** Every third program of the loop's has bounds, under which its long timer cannot come early. */
    private static Stream<Sample> samples(SharingPrograms.Family family, int count) {
        return IntStream.range(0, count)
                .mapToObj(seed -> SAMPLES.computeIfAbsent(family.name() + seed, unused -> {
                    Loopspec program = Loopspec.of("main.cjs", SharingPrograms.of(family, seed));
                    return sample(family.name().equals("loop") && seed % 3 == 0 ? program.withLag(20) : program);
                }))
                .flatMap(Optional::stream);
    }

    private static Optional<Sample> sample(Loopspec program) {
        Machine[] made = new Machine[1];
        Loopspec plain = program.with(program.options().withoutReductions())
                .maxStates(20_000)
                .onMachine(setup -> made[0] = new NodeMachine(setup, 24, NodeLoop.of(24)));
        return plain.outputs()
                .filter(outputs ->
                        outputs.stream().allMatch(output -> output.ending().hasStatus()))
                .map(outputs -> new Sample(
                        program,
                        made[0],
                        List.copyOf(outputs),
                        plain.check().coverage().states()));
    }

    static List<SharingPrograms.Family> families() {
        return SharingPrograms.FAMILIES;
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("families")
    void noOutputIsLost(SharingPrograms.Family family) {
        int reduced = 0;
        for (Sample sample : samples(family, PROGRAMS).toList()) {
            String text = sample.program.source().text();
            sample.falseClaims().forEach(allowed -> {
                assertEquals(Optional.empty(), sample.proof(allowed, log -> log), () -> text + allowed);
                assertFalse(sample.rangesProve(allowed), () -> text + allowed);
                assertFalse(sample.isProvedUnreduced(allowed), () -> text + allowed);
            });
            Optional<Integer> states = sample.proof(Set.copyOf(sample.outputs), log -> log);
            reduced += states.isPresent() && states.get() < sample.states ? 1 : 0;
        }
        assertTrue(reduced >= PROGRAMS / 8, "only " + reduced + " programs were proved with fewer states");
    }

    @Test
    @Tag("hosts")
    void noOutputIsLostOnNodesLibrary() {
        noOutputIsLost(SharingPrograms.INODES);
    }

    @ParameterizedTest
    @CsvSource({"setImmediate, clearImmediate", "setTimeout, clearTimeout"})
    void aCallbackRacesWithWhatClearsIt(String set, String clear) {
        Sample sample =
                sample(Loopspec.of("main.cjs", """
                        const io = () => require('fs').promises.stat('.');
                        let ran = false, handle;
                        io().then(() => %s(handle));
                        io().then(() => handle = %s(() => ran = true));
                        process.on('exit', () => console.log(ran));
                        """.formatted(clear, set))).orElseThrow();
        assertEquals(2, sample.outputs.size());
        assertTrue(sample.isProvedUnreduced(Set.copyOf(sample.outputs)));
        sample.falseClaims().forEach(allowed -> assertEquals(Optional.empty(), sample.proof(allowed, log -> log)));
    }

    @Test
    void aRunThatWaitsForEverIsJudgedByEveryProof() {
        Loopspec program = Loopspec.of("main.cjs", """
                require('net').createServer().listen(0, '127.0.0.1');
                require('fs').stat('.', () => console.log('idle'));
                """);
        Machine[] made = new Machine[1];
        program.onMachine(setup -> made[0] = new NodeMachine(setup, 24, NodeLoop.of(24)))
                .outputs();
        Sample sample = new Sample(program, made[0], List.of(), 0);
        assertEquals(Optional.empty(), sample.proof(Set.of(), log -> log));
        assertFalse(sample.rangesProve(Set.of()));
        assertFalse(sample.isProvedUnreduced(Set.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
                fs.open(`${tmp}/${i}`, 'w', (e, fd) => fs.write(fd, 'x', () => fs.close(fd, () => {})))""", """
                fs.promises.open(`${tmp}/${i}`, 'w').then(file => file.writeFile('x').then(() => file.close()))""", """
                fs.copyFile(__filename, `${tmp}/${i}`, () => {})"""})
    void separateFilesDoNotRace(String work) {
        assertTwelveAreProved(work);
    }

    @Tag("hosts")
    @ParameterizedTest
    @ValueSource(strings = {"""
                fs.createWriteStream(`${tmp}/${i}`).end('x')""", """
                fs.promises.mkdir(`${tmp}/${i}`).then(() => fs.promises.writeFile(`${tmp}/${i}/f`, Buffer.alloc(1)))"""})
    void separateFilesDoNotRaceOnNodesLibrary(String work) {
        assertTwelveAreProved("require('stream'); " + work);
    }

    private static void assertTwelveAreProved(String work) {
        String text = "const fs = require('fs'), tmp = require('os').tmpdir(); for (let i = 0; i < 12; i++) { %s }";
        assertEquals(
                Verdict.Result.HOLDS,
                Loopspec.of("main.cjs", text.formatted(work))
                        .maxStates(2_000)
                        .check()
                        .result());
    }

    @Test
    void aPlaceThatEachCallbackRestoresIsNotRacedFor() {
        Loopspec program = Loopspec.of("main.cjs", """
                const fs = require('fs'), sizes = [], queue = { draining: false };
                let current = null;
                for (let i = 0; i < 20; i++) fs.stat('.', () => {
                  if (queue.draining) throw new Error('entered twice');
                  queue.draining = true;
                  current = i;
                  sizes[i] = current;
                  current = null;
                  queue.draining = false;
                });
                """);
        assertEquals(Verdict.Result.HOLDS, program.maxStates(100).check().result());
    }

    @Test
    void anIntervalThatChangesNothingLeavesTheReductionWhole() {
        Loopspec program = Loopspec.of("main.cjs", """
                const fs = require('fs'), sizes = {}, progress = setInterval(() => {}, 100);
                let left = 16;
                for (let i = 0; i < 16; i++) fs.stat('.', () => {
                  sizes[i] = i;
                  if (--left === 0) clearInterval(progress);
                });
                """);
        assertEquals(Verdict.Result.HOLDS, program.maxStates(5_000).check().result());
    }

    /** A way to get footprints wrong, and what the callbacks do in the programs that should show it. */
    enum Fault {
        READS_ARE_LOST("x = N + 1 | y = x"),
        WRITES_COMMUTE("x = N | y = N"),
        PROMISES_ARE_NOT_SHARED("open(N); x = await gate | open(N)"),
        PUSHES_COMMUTE("a.push(N) | a.pop()"),
        KEYS_HAVE_NO_ORDER("o['k' + N] = N | m.set(N, N)"),
        COUNTS_ARE_NOT_READ("x++ | y = x"),
        PATHS_ARE_NOT_READ("fs.writeFileSync(tmp + '/f', '') | x = fs.existsSync(tmp + '/f')");

        final String actions;

        Fault(String actions) {
            this.actions = actions;
        }
    }

    private record Broken(AccessLog log, Fault fault) implements AccessLog {
        @Override
        public void read(Obj object, long part) {
            boolean isLost = switch (fault) {
                case READS_ARE_LOST, COUNTS_ARE_NOT_READ -> true;
                case PATHS_ARE_NOT_READ -> object.toString().equals("fs.overlay");
                case PUSHES_COMMUTE -> part == LENGTH;
                default -> false;
            };
            if (!isLost) {
                log.read(object, part);
            }
        }

        @Override
        public void write(Obj object, long part) {
            if (fault == Fault.WRITES_COMMUTE || fault == Fault.PUSHES_COMMUTE) {
                log.update(object, part);
            } else if (fault != Fault.PROMISES_ARE_NOT_SHARED || part != SLOTS) {
                log.write(object, part);
            }
        }

        @Override
        public void update(Obj object, long part) {
            log.update(object, part);
        }

        @Override
        public @Nullable Site append(Obj object, long part) {
            return fault == Fault.KEYS_HAVE_NO_ORDER ? AccessLog.super.append(object, part) : log.append(object, part);
        }
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aBrokenFootprintIsCaught(Fault fault) {
        SharingPrograms.Family family = SharingPrograms.family(fault.name(), fault.actions, "x, y, a, o, m");
        assertTrue(samples(family, 40)
                .anyMatch(sample -> sample.falseClaims()
                        .anyMatch(allowed -> sample.proof(allowed, log -> new Broken(log, fault))
                                .isPresent())));
    }
}
