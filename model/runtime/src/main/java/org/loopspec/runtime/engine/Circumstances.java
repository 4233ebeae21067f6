package org.loopspec.runtime.engine;

import io.vavr.control.Option;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/**
 * All that a program meets from outside, apart from its files. It is immutable: a field is assigned only in a fresh
 * copy, before anyone else can see it.
 */
public final class Circumstances implements Cloneable {
    /** No horizon, no user, no arguments, and an empty environment. */
    public static final Circumstances NONE = new Circumstances();

    /** How a read of a variable that was {@linkplain #withholds withheld} is listed among the sampled values. */
    public static final String WITHHELD = "process.env.";

    /** The variables that are passed without being asked for, since libraries read them and they hold no secret. */
    private static final List<String> ALWAYS_PASSED = List.of("NODE_ENV", "TZ");

    private OptionalLong until = OptionalLong.empty();
    private Option<Moment> horizon = Option.none();
    private boolean hidden;
    private boolean allowsPending;
    private List<UserAction> actions = List.of();
    private boolean impatient;
    private List<String> arguments = List.of();
    private SortedMap<String, String> variables = Collections.emptySortedMap();
    private Map<String, String> callersVariables = Map.of();
    private SortedSet<String> refuted = Collections.emptySortedSet();

    private Optional<TestSetup> tests = Optional.empty();
    private Optional<String> test = Optional.empty();

    private Optional<String> node = Optional.empty();

    private byte[] input = {};

    private Circumstances() {}

    private Circumstances copy() {
        try {
            return (Circumstances) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Timers and frames that are due after so many milliseconds never fire. */
    public OptionalLong until() {
        return until;
    }

    /** {@link #until} as a moment on the loop's clock. */
    public Option<Moment> horizon() {
        return horizon;
    }

    public Circumstances withUntil(long millis) {
        Circumstances copy = copy();
        copy.until = OptionalLong.of(millis);
        copy.horizon = Option.some(Reading.ORIGIN.plus(millis));
        return copy;
    }

    /** Whether a page is in a background tab. */
    public boolean hidden() {
        return hidden;
    }

    public Circumstances inHiddenTab() {
        Circumstances copy = copy();
        copy.hidden = true;
        return copy;
    }

    /** Whether work that the top level started may be left unfinished, without that being a hang. */
    public boolean allowsPending() {
        return allowsPending;
    }

    public Circumstances allowingPending() {
        Circumstances copy = copy();
        copy.allowsPending = true;
        return copy;
    }

    /** What a user does, in order. */
    public List<UserAction> actions() {
        return actions;
    }

    /** The selectors that a user clicks, in order. */
    public List<String> clicks() {
        return actions.stream()
                .filter(action -> action.text() == null)
                .map(UserAction::selector)
                .toList();
    }

    public Circumstances withClicks(List<String> selectors) {
        return withActions(selectors.stream().map(UserAction::click).toList());
    }

    public Circumstances withActions(List<UserAction> all) {
        Circumstances copy = copy();
        copy.actions = List.copyOf(all);
        return copy;
    }

    /** Whether the user acts without waiting for the page's earlier work. */
    public boolean impatient() {
        return impatient;
    }

    public Circumstances withImpatientUser() {
        Circumstances copy = copy();
        copy.impatient = true;
        return copy;
    }

    /** What follows the program's name in {@code process.argv}. */
    public List<String> arguments() {
        return arguments;
    }

    public Circumstances withArguments(List<String> words) {
        Circumstances copy = copy();
        copy.arguments = List.copyOf(words);
        return copy;
    }

    /** The environment variables that the program sees. */
    public SortedMap<String, String> variables() {
        return variables;
    }

    /** Passes these variables as well. */
    public Circumstances withVariables(Map<String, String> more) {
        SortedMap<String, String> all = new TreeMap<>(variables);
        all.putAll(more);
        Circumstances copy = copy();
        copy.variables = Collections.unmodifiableSortedMap(all);
        return copy;
    }

    /** Starts again from a caller's environment, of which only {@code NODE_ENV} and {@code TZ} are passed. */
    public Circumstances calledFrom(Map<String, String> environment) {
        SortedMap<String, String> passed = new TreeMap<>(environment);
        passed.keySet().retainAll(ALWAYS_PASSED);
        Circumstances copy = copy();
        copy.variables = Collections.unmodifiableSortedMap(passed);
        copy.callersVariables = Map.copyOf(environment);
        return copy;
    }

    /** Whether a variable is set for the caller, and kept from the program. */
    public boolean withholds(String name) {
        return callersVariables.containsKey(name) && !variables.containsKey(name);
    }

    /** All that arrives on standard input. The caller must not change it. */
    public byte[] input() {
        return input;
    }

    public Circumstances withInput(byte[] bytes) {
        Circumstances copy = copy();
        copy.input = bytes.clone();
        return copy;
    }

    /** The path or the command of the Node whose library is to be used, or "none". Otherwise one is looked for. */
    public Optional<String> node() {
        return node;
    }

    public Circumstances withNode(String command) {
        Circumstances copy = copy();
        copy.node = Optional.of(command);
        return copy;
    }

    /** The names of the {@linkplain Presumption presumptions} that are not made. */
    public SortedSet<String> refuted() {
        return refuted;
    }

    public Circumstances without(Presumption presumption) {
        SortedSet<String> all = new TreeSet<>(refuted);
        all.add(presumption.name());
        Circumstances copy = copy();
        copy.refuted = Collections.unmodifiableSortedSet(all);
        return copy;
    }

    /** How the program is run as a test file, if it is. */
    public Optional<TestSetup> tests() {
        return tests;
    }

    /** The full name of the one test that questions are about. */
    public Optional<String> test() {
        return test;
    }

    /** A test inherits the caller's whole environment, as under any runner, and may leave work unfinished. */
    public Circumstances asTestFile(TestSetup setup) {
        Circumstances copy =
                withVariables(callersVariables).withVariables(variables).allowingPending();
        copy.tests = Optional.of(setup);
        return copy;
    }

    public Circumstances withTest(String name) {
        Circumstances copy = copy();
        copy.test = Optional.of(name);
        return copy;
    }

    public boolean withholdsAny() {
        return !variables.keySet().containsAll(callersVariables.keySet());
    }

    /**
     * What a schedule must have been made under. Stored schedules hold a hash of this text, so a setting may add to it
     * only when it is given. Variables are left out, since a run is often replayed in another shell.
     */
    public String identity() {
        return until.orElse(-1) + " " + hidden + " " + actions + (impatient ? " impatient" : "")
                + (arguments.isEmpty() ? "" : " -- " + arguments)
                + (test.isEmpty() ? "" : " test " + test.get().replaceAll("(?s).* > ", ""))
                + (input.length == 0 ? "" : " < " + Arrays.hashCode(input));
    }
}
