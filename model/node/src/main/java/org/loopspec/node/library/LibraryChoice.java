package org.loopspec.node.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.StandardGlobals;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.js.stop.Stop;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Circumstances;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Presumption;

/**
 * Whether a program runs on the built-in modules or on Node's own library. It is presumed to need only the built-in
 * modules, which start sooner and need no Node. When they lack something, it starts again on the library.
 */
public final class LibraryChoice {
    /** The name of the presumption begins so and ends with the version, so a schedule names its library. */
    private static final String PREFIX = "library";

    /** As the name of a Node, it means that none is to be started. */
    public static final String NONE = "none";

    private static final Intrinsic LANGUAGE = Intrinsic.of("language.global", StandardGlobals::declare);

    private LibraryChoice() {}

    /** The library that a run is to use, or null for the built-in modules. */
    public static @Nullable NodeLibrary of(Circumstances circumstances, int major) {
        for (String name : circumstances.refuted()) {
            if (name.startsWith(PREFIX)) {
                String version = name.substring(PREFIX.length()).replace('_', '.');
                Installation node = find(
                                circumstances, installed -> installed.version().equals(version))
                        .or(() -> find(circumstances, installed -> installed.major() == major))
                        .orElseThrow(() -> new Refusal(
                                Refusal.Kind.UNSUPPORTED,
                                "this schedule was made on the library of Node " + version + ". Install Node " + major
                                        + ", or name it with --node.",
                                Place.HOST));
                return node.major() == major ? NodeLibrary.of(node, System.getenv()) : null;
            }
        }
        return null;
    }

    /** The presumption that a program does not need this Node's library. */
    public static Presumption unneeded(Installation node) {
        return new Presumption(PREFIX.concat(node.version().replace('.', '_')));
    }

    /** The first Node that fits: the one that was named or, if none was, any that is installed. */
    public static Optional<Installation> find(Circumstances circumstances, Predicate<Installation> fits) {
        Map<String, String> environment = System.getenv();
        Optional<String> named = circumstances.node();
        List<Path> candidates = named.isEmpty()
                ? Installation.candidates(environment)
                : named.get().equals(NONE) ? List.of() : Installation.named(named.get(), environment);
        for (Path candidate : candidates) {
            Optional<Installation> node =
                    Installation.at(candidate, environment).filter(fits);
            if (node.isPresent()) {
                return node;
            }
        }
        return Optional.empty();
    }

    /**
     * Starts the question again on the library, because the built-in modules lack something. If there is no library to
     * be had, it gives what to throw.
     */
    public static Stop startAgain(Vm vm, NotModelled lack) {
        int major = vm.engine().version();
        if (major < NodeLibrary.OLDEST || Library.isOn(vm)) {
            return lack;
        }
        Optional<Installation> node = find(Embedding.of(vm).setup().circumstances(), found -> found.major() == major);
        if (node.isPresent()) {
            throw unneeded(node.get()).refuted();
        }
        return isOfTheLanguage(vm, lack)
                ? lack
                : lack.advising(" without Node's own library. Install Node " + major + ", or name it with --node.");
    }

    /** Whether what is lacking is named after one of the language's globals, so that no library could help. */
    private static boolean isOfTheLanguage(Vm vm, NotModelled lack) {
        return vm.has(vm.intrinsic(LANGUAGE), lack.name().split("[ .]", 2)[0]);
    }
}
