package org.loopspec.properties.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.properties.programs.Construct.CLEAR_TIMER;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.REFRESH;
import static org.loopspec.properties.programs.Construct.TIMEOUT;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.loopspec.Claim;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Output;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Programs;

/** Each reduction keeps the set of outcomes. */
class ReductionProperties {
    @Provide
    Arbitrary<Host> nodes() {
        return Arbitraries.of(Host.NODE24, Host.NODE20, Host.NODE10);
    }

    @Provide
    Arbitrary<Program> timers() {
        return Programs.of(TIMEOUT, TIMEOUT, TIMEOUT, TIMEOUT, IMMEDIATE, CLEAR_TIMER, REFRESH)
                .withDelays(1, 5, 5, 10, 16)
                .ofSize(6)
                .arbitrary();
    }

    @Provide
    Arbitrary<List<String>> fileWork() {
        return Arbitraries.of(
                        "fs.readFile(f, SAY)",
                        "fs.readFile(f + 'x', SAY)",
                        "fs.promises.readFile(f).then(data => (SAY)(null, data))",
                        "fs.stat(f, () => fs.writeFileSync(f, 'new'))",
                        "setTimeout(() => fs.writeFile(f, 'newer', SAY), 1)",
                        "fs.truncate(f, 1, () => fs.readFile(f, SAY))",
                        "setTimeout(SAY, 2)",
                        "fs.stat(f, () => setImmediate(() => setImmediate(SAY)))",
                        "fs.stat(f, () => setImmediate(() => setImmediate(SAY).unref()).unref())")
                .list()
                .uniqueElements()
                .ofMinSize(2)
                .ofMaxSize(3);
    }

    @Provide
    Arbitrary<List<String>> bulkWork() {
        return Arbitraries.of(
                        "rows[1500].n++",
                        "rows[1500].n *= 2",
                        "rows[1500].n = 1500",
                        "row.inner.push(near.n)",
                        "row = rows[1501]",
                        "row = { ...row }",
                        "rows[1900].near.n += 3",
                        "rows[1900].near.n *= 2",
                        "rows[1501] = row",
                        "rows.splice(1500, 1)",
                        "name = Symbol()",
                        "name = row.key",
                        "row.near = { n: 0 }")
                .list()
                .ofMinSize(3)
                .ofMaxSize(4);
    }

    @Provide
    Arbitrary<String> workerEnds() {
        return Arbitraries.of(
                "",
                "return;",
                "return seen;",
                "if (seen) return count;",
                "if (seen === 1) throw count;",
                "try { return seen; } finally { count++; }");
    }

    @Provide
    Arbitrary<List<String>> ioCallbacks() {
        Arbitrary<String> body = Arbitraries.of(
                "a[N] = 1",
                "a[N] = a[0]",
                "x += N",
                "x = N",
                "x++",
                "a[N] = ++x",
                "a[N] = { n: N }; x++",
                "a[N] = x++ === 3",
                "if (++x === 3) a[N] = 1",
                "if (++x === 6) console.log(N)",
                "if (++x === 5) a[0] = N",
                "x++; o.k0 = {}",
                "Promise.resolve().then(() => { a[N] = x; })",
                "a.push(N)",
                "o['k' + N] = 1",
                "delete o.k0",
                "if (a[1]) x = 9",
                "setImmediate(() => { x *= 2; })",
                "fs.stat('.', () => { a[N] = x; })",
                "s.add(N)",
                "process.exitCode = N",
                "");
        return Combinators.combine(body, body, Arbitraries.integers().between(0, 9))
                .as((most, odd, place) -> IntStream.range(0, 5)
                        .mapToObj(i -> i == place ? odd : most)
                        .toList());
    }

    @Property(tries = 300, seed = "4")
    void reductionsKeepTheOutcomes(@ForAll("ioCallbacks") List<String> bodies) {
        StringBuilder text = new StringBuilder(
                "const fs = require('fs'), a = [0, 0, 0, 0, 0], o = { k0: 0 }, s = new Set(); let x = 1;\n");
        for (int i = 0; i < bodies.size(); i++) {
            text.append("fs.stat('.', () => { " + bodies.get(i).replace("N", String.valueOf(i)) + " });\n");
        }
        assertReductionsKeepOutcomes(text + "process.on('exit', () => console.log(a, o, s, x));");
    }

    @Property(tries = 100, seed = "8")
    void settingTheBulkOfAHeapAsideKeepsTheOutcomes(@ForAll("bulkWork") List<String> bodies) {
        assertReductionsKeepOutcomes("""
        const fs = require('fs'), near = { n: 0 }, key = Symbol();
        const rows = Array.from({ length: 2000 }, (_, n) => ({ n, near, key, inner: [n] }));
        let row = rows[1500], name = key;
        process.on('exit', () => console.log(rows[1500], rows[1501], rows.length, row, name === rows[1900].key));
        """
                + bodies.stream()
                        .map(body -> "fs.stat('.', () => { " + body + " });\n")
                        .collect(Collectors.joining()));
    }

    @Property(tries = 20, seed = "9")
    void treatingEqualWorkersAlikeKeepsTheOutcomes(@ForAll("workerEnds") String end, @ForAll("workerEnds") String odd) {
        String text = """
        const fs = require('fs/promises');
        let count = 0;
        async function most() { await fs.stat('.'); const seen = count; await fs.stat('.'); count = seen + 1; %s }
        async function odd() { await fs.stat('.'); const seen = count++; %s }
        PATTERN.then(all => console.log(all, count), error => console.log(error));
        """.formatted(end, odd);
        assertReductionsKeepOutcomes(text.replace("PATTERN", "Promise.all([most(), odd(), most(), most()])"));
    }

    @Property(tries = 100, seed = "7")
    void endingAPollPhaseEarlyKeepsTheOutcomes(@ForAll("fileWork") List<String> calls) {
        String text = "const fs = require('fs'), f = require('os').tmpdir() + '/f'; fs.writeFileSync(f, 'old');\n"
                + calls.stream()
                        .map(call ->
                                call.replace("SAY", "(e, data) => console.log(" + calls.indexOf(call) + ", `${data}`)"))
                        .collect(Collectors.joining(";\n"));
        assertReductionsKeepOutcomes(text);
    }

    private static void assertReductionsKeepOutcomes(String text) {
        Loopspec spec = Loopspec.of("main.cjs", text);
        assertEquals(
                spec.with(spec.options().withoutReductions()).outputs().orElseThrow(),
                spec.outputs().orElseThrow(),
                text);
    }

    @Property(tries = 200, seed = "6")
    void mergingIntoLargerZonesKeepsOutcomesAndVerdicts(@ForAll("timers") Program program, @ForAll("nodes") Host host) {
        Loopspec spec = program.on(host);
        Set<Output> all =
                spec.with(spec.options().withoutReductions()).outputs().orElseThrow();
        assertEquals(all, spec.outputs().orElseThrow(), program::text);
        List<String> lines = spec.run().output().lines();
        for (int i = 1; i < lines.size(); i++) {
            Claim.Before claim = new Claim.Before(lines.get(0), lines.get(i));
            boolean breakable = all.stream()
                    .map(Output::lines)
                    .anyMatch(printed -> printed.contains(claim.second())
                            && !printed.subList(0, printed.indexOf(claim.second()))
                                    .contains(claim.first()));
            assertEquals(breakable, spec.check(claim).failure().isPresent(), program::text);
        }
    }
}
