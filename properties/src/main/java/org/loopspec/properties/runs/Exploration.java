package org.loopspec.properties.runs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.loopspec.Loopspec;
import org.loopspec.Output;
import org.loopspec.checker.search.AllRuns;
import org.loopspec.properties.programs.Listing;
import org.loopspec.properties.programs.Program;

/** All the runs of one program on one model. They are walked once, when first needed, and every law shares them. */
public final class Exploration {
    /** A program with more runs than this is judged on these, and is not counted as checked. */
    public static final int MOST_RUNS = 500;

    private record Walk(List<History> runs, AllRuns.Tally tally) {}

    private final @Nullable Program program;
    private final Listing listing;
    private final Model model;
    private final Loopspec loopspec;
    private @Nullable Walk walk;

    public Exploration(Program program, Model model) {
        this(program, model, model.load(program));
    }

    /** The runs of a program that was not generated, such as a file of your own. */
    public Exploration(Loopspec file) {
        this(null, Model.of(file.options().host()), file);
    }

    private Exploration(@Nullable Program program, Model model, Loopspec loopspec) {
        this.program = program;
        this.listing = program == null ? new Listing(loopspec.source().text(), List.of()) : program.listing();
        this.model = model;
        this.loopspec = loopspec;
    }

    public boolean isGenerated() {
        return program != null;
    }

    /** The generated program. A law that needs it, or its {@link #listing}, cannot judge a file. */
    public Program program() {
        if (program == null) {
            throw new IllegalArgumentException(
                    "this law is about the statements of generated programs, so it cannot judge a file");
        }
        return program;
    }

    public String fileName() {
        return program == null ? loopspec.source().file().getFileName().toString() : program.fileName();
    }

    /** The statements that name printed lines. A file has none. */
    Listing statements() {
        return listing;
    }

    public Listing listing() {
        return isGenerated() ? listing : program().listing();
    }

    public Model model() {
        return model;
    }

    public Loopspec loopspec() {
        return loopspec;
    }

    public List<History> runs() {
        return walk().runs;
    }

    /** Whether {@link #runs} are all the runs. */
    public boolean isComplete() {
        return walk().tally.complete();
    }

    public int states() {
        return walk().tally.states();
    }

    private Walk walk() {
        if (walk == null) {
            List<History> runs = new ArrayList<>();
            AllRuns.Tally tally =
                    loopspec.forEachRun(MOST_RUNS, (trace, schedule) -> runs.add(new History(this, trace, schedule)));
            walk = new Walk(List.copyOf(runs), tally);
        }
        return walk;
    }

    /** Another program on the same model. */
    public Exploration of(Program other) {
        return new Exploration(other, model);
    }

    /** The runs of this program that need no more lag than this. */
    public Exploration withLag(long millis) {
        return new Exploration(program, model, loopspec.withLag(millis));
    }

    /**
     * What can be seen from outside, if the search for it is complete. Unless the runs have been walked already, it
     * comes from the search that answers {@code loopspec outcomes}.
     */
    public Optional<Set<Behaviour>> behaviours() {
        Optional<Collection<Output>> outputs = walk != null && isComplete()
                ? Optional.of(runs().stream().map(History::output).toList())
                : loopspec.outputs().map(List::copyOf);
        return outputs.map(
                all -> all.stream().map(output -> Behaviour.of(output, listing)).collect(Collectors.toSet()));
    }
}
