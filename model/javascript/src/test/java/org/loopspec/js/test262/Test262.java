package org.loopspec.js.test262;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.loopspec.js.Engine;
import org.loopspec.js.stop.Limits;

/**
 * Runs the ECMAScript conformance suite: {@code Test262 CHECKOUT FOLDER...}, with folders or files named as under
 * {@code test/}. It prints each unexpected failure and the counts, and with {@code -Dverbose} each refusal too.
 * With {@code -DtranslateAfter=0} it tests the translated form of every function.
 */
public final class Test262 {
    private static final Engine ENGINE = Engine.node(Integer.getInteger("node", 26));
    private static final int COMMONEST_REFUSALS = 8;

    private final Path checkout;
    private final Map<String, String> outOfScope = table("out-of-scope.txt");
    private final Map<String, String> knownFailures = table("known-failures.txt");
    private final Map<Verdict.Kind, Integer> totals = new EnumMap<>(Verdict.Kind.class);
    private final Map<String, Integer> refusals = new HashMap<>();

    private Test262(Path checkout) {
        this.checkout = checkout;
    }

    public static void main(String[] arguments) throws InterruptedException, ExecutionException {
        if (arguments.length < 2) {
            System.err.println("Usage: Test262 CHECKOUT FOLDER...");
            System.exit(2);
        }
        Test262 suite = new Test262(Path.of(arguments[0]));
        FutureTask<Boolean> task =
                new FutureTask<>(() -> suite.run(List.of(arguments).subList(1, arguments.length)));
        new Thread(null, task, "test262", Limits.STACK_BYTES).start();
        System.exit(task.get() ? 0 : 1);
    }

    /** Lines of a key, a space and a reason. */
    private static Map<String, String> table(String name) {
        try (InputStream in = Test262.class.getResourceAsStream("/test262/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" ", 2))
                    .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean run(List<String> folders) throws IOException {
        for (String folder : folders) {
            Map<Verdict.Kind, Integer> counts = new EnumMap<>(Verdict.Kind.class);
            try (Stream<Path> files = Files.walk(checkout.resolve("test").resolve(folder))) {
                files.filter(file -> file.toString().endsWith(".js")
                                && !file.toString().contains("_FIXTURE"))
                        .sorted()
                        .forEach(file -> counts.merge(report(file), 1, Integer::sum));
            }
            System.out.println(folder + " " + counts);
            counts.forEach((kind, count) -> totals.merge(kind, count, Integer::sum));
        }
        System.out.println("total " + totals);
        refusals.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(COMMONEST_REFUSALS)
                .forEach(entry -> System.out.println("  refused " + entry.getValue() + ": " + entry.getKey()));
        return !totals.containsKey(Verdict.Kind.FAIL);
    }

    private Verdict.Kind report(Path file) {
        String name = checkout.resolve("test").relativize(file).toString().replace('\\', '/');
        Verdict verdict = judge(TestFile.read(file));
        boolean failed = verdict.kind() == Verdict.Kind.FAIL;
        boolean refused = verdict.kind() == Verdict.Kind.REFUSED;
        if (failed && knownFailures.keySet().stream().anyMatch(name::startsWith)) {
            return Verdict.Kind.KNOWN_FAILURE;
        }
        if (refused) {
            refusals.merge(verdict.reason().replaceAll(" /[\\s\\S]*/\\w*", ""), 1, Integer::sum);
        }
        if (failed || (refused && System.getProperty("verbose") != null)) {
            System.out.println(
                    verdict.kind() + " " + name + ": " + verdict.reason().replaceAll("\\s+", " "));
        }
        return verdict.kind();
    }

    private Verdict judge(TestFile test) {
        for (String feature : test.list("features")) {
            if (outOfScope.containsKey(feature)) {
                return new Verdict(Verdict.Kind.OUT_OF_SCOPE, outOfScope.get(feature));
            }
        }
        return test.prologues().stream()
                .map(prologue -> new TestRun(ENGINE).run(test, prologue, checkout.resolve("harness")))
                .filter(verdict -> !verdict.equals(Verdict.PASS))
                .findFirst()
                .orElse(Verdict.PASS);
    }
}
