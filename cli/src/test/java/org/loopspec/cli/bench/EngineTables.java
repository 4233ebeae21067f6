package org.loopspec.cli.bench;

import static org.loopspec.cli.bench.Table.figure;
import static org.loopspec.cli.bench.Table.verdict;

import java.util.List;

/** Programs without large races: beside engines that only run them, and beside themselves at ten times the size. */
record EngineTables(Bench bench) {
    private static final String ENGINE262 = "@engine262/engine262@0.0.1-d553e7b52501fbc47eae981c8d0fa7a5c26d0171";
    private static final String ENGINE262_MAIN = "peers/node_modules/.bin/engine262";
    private static final String SUM_OF_AWAITS = "4999950000";
    private static final int MOST_GROWTH = 12;

    Table peers() {
        Table table = new Table("Beside Node and engine262", "loopspec", "Peer", "Its time", "Ratio", "Target", "Met");
        table.add("quiz", () -> outcomesBesideNode("quiz.js", "quiz.js", 3.2));
        table.add("equal-timers", () -> outcomesBesideNode("equal-timers.js", "empty.js", 50));
        table.add("sleeps", () -> outcomesBesideNode("sleeps.js", "empty.js", 50));
        table.add("http", this::request);
        table.add("engine262", this::awaits);
        for (String kind : List.of("objects", "calls", "arithmetic", "maps")) {
            table.add("plain/" + kind, () -> besideJitless("plain-" + kind + ".js"));
        }
        return table;
    }

    private List<String> outcomesBesideNode(String program, String peerProgram, double most) {
        Measurement ours = bench.measure(bench.loopspec("outcomes", bench.program(program)));
        Measurement node = bench.measure(TimedCommand.of("node", bench.program(peerProgram)));
        return List.of(
                ours.time(),
                "`node " + peerProgram + "`",
                node.time(),
                ours.over(node) + " times as long",
                "at most " + figure(most),
                verdict(node.answered() && ours.takesAtMost(most, node)));
    }

    private List<String> besideJitless(String program) {
        Measurement ours = bench.measure(bench.loopspec("run", bench.program(program)));
        Measurement node = bench.measure(TimedCommand.of("node", "--jitless", bench.program(program)));
        return List.of(
                ours.time(),
                "`node --jitless`",
                node.time(),
                ours.over(node) + " times as long",
                "at most 2",
                verdict(node.answered() && ours.takesAtMost(2, node)));
    }

    private List<String> request() {
        TimedCommand run = bench.loopspec("run", bench.program("http.js")).printing("hello");
        bench.prepare(run);
        Measurement ours = bench.measure(run);
        Measurement node = bench.measure(TimedCommand.of("node", "http.js"));
        return List.of(
                ours.time(),
                "`node http.js`",
                node.time(),
                ours.over(node) + " times as long",
                "at most 8",
                verdict(node.answered() && ours.takesAtMost(8, node)));
    }

    private List<String> awaits() {
        if (!bench.has(ENGINE262_MAIN)) {
            bench.prepare(TimedCommand.of(
                    "npm", "install", "--ignore-scripts", "--no-audit", "--prefix", "peers", ENGINE262));
        }
        String program = bench.program("awaits.js");
        Measurement ours = bench.measure(bench.loopspec("run", program).printing(SUM_OF_AWAITS));
        Measurement peer =
                bench.measure(TimedCommand.of("node", ENGINE262_MAIN, program).printing(SUM_OF_AWAITS));
        return List.of(
                ours.time(),
                "engine262",
                peer.time(),
                peer.over(ours) + " times as fast",
                "at least 20",
                verdict(ours.takesAtMost(1 / 20.0, peer)));
    }

    Table growth() {
        Table table = new Table(
                "`run` on ten times as much",
                "Size",
                "Time",
                "At ten times",
                "Ratio",
                "Memory",
                "At ten times",
                "Ratio",
                "At most " + MOST_GROWTH);
        table.add("growth/timers", () -> growth("equal-timers.js", 50_000));
        table.add("growth/awaits", () -> growth("awaits.js", 200_000));
        table.add("growth/elements", () -> growth("elements.js", 500_000));
        table.add("growth/output", () -> growth("output.js", 200_000));
        return table;
    }

    private List<String> growth(String program, int size) {
        Measurement small = bench.measure(bench.loopspec("run", bench.program(program, size)));
        Measurement large = bench.measure(bench.loopspec("run", bench.program(program, size * 10)));
        double memory = large.megabytes() / small.megabytes();
        return List.of(
                figure(size),
                small.time(),
                large.time(),
                large.over(small),
                figure(small.megabytes()) + " MB",
                figure(large.megabytes()) + " MB",
                figure(memory),
                verdict(large.takesAtMost(MOST_GROWTH, small) && memory <= MOST_GROWTH));
    }
}
