package org.loopspec.checker.cause;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.loopspec.Race.Access;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Activation;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.loop.Callback;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.loop.node.NodeLane;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.FileObserver;
import org.loopspec.runtime.engine.Named;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.engine.WallClock;
import org.loopspec.runtime.wording.ChoiceWording;

/**
 * What each turn of one run touched. A turn is a callback of the loop with the ticks and microtasks that follow it, or
 * one system call of another thread.
 */
final class Footprints implements AccessLog, FileObserver {
    /** What a buffer that a trip uses is called. */
    static final String BUFFER = "the buffer";

    /** Only so many of the last uses of one location are kept. */
    private static final int MOST_USES = 64;

    /** And only so many of one turn, of each kind. */
    private static final int MOST_IN_A_TURN = 4;

    /** The part of an array buffer that stands for its bytes while another thread has them. */
    private static final long LENT_BYTES = Long.MIN_VALUE;

    /** A turn, with its position in the run. */
    record Turn(int id, int position, Access beginning) {}

    /**
     * A use of a location.
     *
     * @param name how the program's own source spells it, or empty
     * @param statement how many statements of its turn had begun
     */
    record Use(Turn turn, Access access, String name, boolean commutes, int statement) {
        Use(Turn turn, Access access) {
            this(turn, access, "", false, 0);
        }
    }

    /** A variable, a property or another part of an object. */
    record Location(Obj object, long part) {}

    /** A system call on a path. */
    record FileUse(Path path, Use use) {}

    /** Two readings of the clock by the program in a row, and what a comparison then found. */
    record Comparison(Turn turn, Access earlier, Access later, String finding) {}

    /** How often a line has read or written what it spells in one way, and the numbers of its first and last use. */
    private record Span(int count, int first, int last) {
        Span then(Span next) {
            return new Span(count + next.count, first, next.last);
        }
    }

    private record LineUse(Place place, String name, boolean writes) {}

    private record Origin(int id, List<Place> lines) {}

    final Map<Integer, Turn> turns = new LinkedHashMap<>();
    final Map<Location, List<Use>> memory = new LinkedHashMap<>();
    final List<FileUse> files = new ArrayList<>();
    final List<Comparison> comparisons = new ArrayList<>();

    /** Who cancelled each callback, by the number that it would have had. */
    final Map<Integer, Use> cancellations = new LinkedHashMap<>();

    /** What each system call gave, in short. */
    final Map<Integer, String> replies = new HashMap<>();

    final Trails trails = new Trails();

    private final Vm vm;
    private final CallbackIds ids;
    private final Callers callers;
    private final Map<Callback, Origin> waiting = new HashMap<>();
    private final Map<Obj, Origin> operations = new HashMap<>();
    private final Map<String, Integer> elders = new HashMap<>();
    private final Deque<Turn> systemCalls = new ArrayDeque<>();
    private final List<Access> readings = new ArrayList<>();
    private final Set<String> changed = new HashSet<>();
    private final Map<LineUse, Span> spans = new HashMap<>();
    private int usesSoFar;
    private @Nullable Activation lastFrame;
    private @Nullable Site lastSite;
    private @Nullable Access lastAccess;
    private int exitPosition = Integer.MAX_VALUE;
    private Turn turn = new Turn(CallbackIds.NOBODY, -1, new Access(Place.HOST, true, "", List.of(), Optional.empty()));
    private Turn lastWorking = turn;
    private Place running = Place.HOST;

    Footprints(Vm vm, CallbackIds ids) {
        this.vm = vm;
        this.ids = ids;
        this.callers = new Callers(vm);
        vm.observe(this);
    }

    void hear(Event event) {
        if (event instanceof Event.Queued queued) {
            int id = queued.lane().isOfTheDrain()
                    ? turn.id
                    : child(turn.id, queued.callback().label().toString());
            waiting.put(queued.callback(), new Origin(id, callers.here()));
        } else if (event instanceof Event.Called called) {
            begin(called);
        } else if (event instanceof Event.Cancelled cancelled && waiting.containsKey(cancelled.callback())) {
            cancellations.put(waiting.remove(cancelled.callback()).id, new Use(turn, here(true, "")));
        } else if (event instanceof Event.ClockRead read && WallClock.isReadAt(read.site())) {
            readings.add(here(false, read.site().what()));
        } else if (event instanceof Event.Chose chose
                && chose.choice() instanceof ClockChoice clock
                && clock.question() instanceof ClockChoice.IsWithin
                && readings.size() > 1) {
            List<Access> last = readings.subList(readings.size() - 2, readings.size());
            comparisons.add(new Comparison(turn, last.get(0), last.get(1), ChoiceWording.of(chose)));
        }
    }

    /** The last callback of the loop that ran code of the program. */
    Turn lastWorking() {
        return lastWorking;
    }

    /** Whether a turn is that of the exit, or one of its system calls. Those come last in every run. */
    boolean isOfTheExit(Turn candidate) {
        return candidate.position >= exitPosition;
    }

    private void begin(Event.Called called) {
        Label label = called.callback().label();
        Origin origin = waiting.remove(called.callback());
        List<Place> lines = origin == null ? List.of() : origin.lines;
        callers.enter(lines);
        lastAccess = null;
        boolean isFrameworks =
                vm.engine().isBrowser() && Site.isLibrary(label.place().file());
        running = called.lane().equals(TaskSource.USER_INTERACTION)
                ? lineOf(label.name())
                : isFrameworks ? Place.HOST : label.place();
        if (called.lane().equals(TaskSource.RUNNING_TASK) && !label.place().isKnown()) {
            running = turn.beginning.place();
        }
        if (!called.lane().isOfTheDrain()) {
            int id = origin == null ? child(CallbackIds.NOBODY, label.toString()) : origin.id;
            turn = open(id, at(lines, running, true, label.title()));
            // The first turn comes before all others in every run, so it races with none.
            vm.logAccesses(turns.size() > 1 ? this : null);
            if (called.lane().equals(NodeLane.PROCESS) && label.kind().equals("exit")) {
                exitPosition = turn.position;
            }
        }
    }

    /** A user has no line, so a click or a key is shown at the first that has the last name in its selector. */
    private Place lineOf(String selector) {
        Setup setup = Embedding.of(vm).setup();
        String name = selector.replaceAll("\\W+$", "").replaceAll(".*[^-\\w]", "");
        List<String> lines = setup.text().lines().toList();
        int index = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains(name))
                .findFirst()
                .orElse(0);
        return new Place(setup.file().toString(), index + 1);
    }

    private Turn open(int id, Access beginning) {
        Turn next = new Turn(id, turns.size(), beginning);
        turns.put(id, next);
        return next;
    }

    private int child(int parent, String label) {
        return ids.of(parent, label, elders.merge(parent + label, 1, Integer::sum));
    }

    private Access here(boolean writes, String action) {
        Access access = at(callers.here(), vm.location() == null ? running : Place.HOST, writes, action);
        Optional<Access> after =
                Optional.of(turn.beginning).filter(callback -> callback.place().isKnown());
        return new Access(access.place(), writes, action, access.callers(), after);
    }

    /** An access at a place or, if that is not known, at the first of the lines that led there. */
    private static Access at(List<Place> lines, Place place, boolean writes, String action) {
        Place known = place.isKnown() || lines.isEmpty() ? place : lines.get(0);
        return new Access(
                known,
                writes,
                action,
                lines.stream().filter(line -> !line.equals(known)).toList(),
                Optional.empty());
    }

    @Override
    public void read(Obj object, long part) {
        use(object, part, false, false);
    }

    @Override
    public void write(Obj object, long part) {
        use(object, part, true, false);
    }

    @Override
    public void update(Obj object, long part) {
        use(object, part, true, true);
    }

    private void use(Obj object, long part, boolean writes, boolean commutes) {
        if (!systemCalls.isEmpty()) {
            return;
        }
        List<Use> uses = usesOf(object, part);
        int statement = trails.length(turn.id);
        int alike = 0;
        for (int i = uses.size() - 1; i >= 0 && uses.get(i).turn.id == turn.id; i--) {
            if (uses.get(i).access.writes() == writes
                    && (++alike == MOST_IN_A_TURN || uses.get(i).statement == statement)) {
                return;
            }
        }
        Use use = new Use(
                turn,
                hereInMemory(writes),
                isPlumbing(object, part) ? "" : spelling(object, part),
                commutes,
                statement);
        uses.add(use);
        usesSoFar++;
        spans.merge(lineAndKind(use), new Span(1, usesSoFar, usesSoFar), Span::then);
        if (writes) {
            changed.add(use.access.place() + use.name);
        }
    }

    /** Walking the stack is costly, and one frame of the host's own JavaScript makes many accesses from the same lines. */
    private Access hereInMemory(boolean writes) {
        Activation frame = vm.runningFrame();
        Site site = vm.location();
        boolean isSame =
                frame != null && frame.equals(lastFrame) && site != null && (site.isHost() || site.equals(lastSite));
        if (lastAccess == null || !isSame) {
            lastFrame = frame;
            lastSite = site;
            lastAccess = here(writes, "");
        }
        return as(lastAccess, writes);
    }

    private List<Use> usesOf(Obj object, long part) {
        List<Use> uses = memory.computeIfAbsent(new Location(object, part), unused -> new ArrayList<>());
        if (uses.size() == 2 * MOST_USES) {
            uses.subList(0, MOST_USES).clear();
        }
        return uses;
    }

    /** Another thread can come between two statements, so each use of the program's is a turn of its own. */
    @Override
    public void lentBufferUsed(Obj buffer, boolean writes) {
        Turn user = systemCalls.isEmpty() ? open(child(turn.id, "buffer"), here(writes, "")) : systemCalls.element();
        usesOf(buffer, LENT_BYTES).add(new Use(user, as(user.beginning, writes), BUFFER, false, 0));
    }

    @Override
    public void lineReached(Site site) {
        if (!site.isHost()) {
            trails.add(turn.id, site);
            lastWorking = turn;
        }
    }

    /** Whether a line ever changes what it spells so. One that deletes a key only reads, if the key is not there. */
    boolean changes(Use use) {
        return !use.name.isEmpty() && changed.contains(use.access.place() + use.name);
    }

    /** Whether this run makes all the uses that another makes in one line, before it makes any in a second line. */
    boolean keepsOrder(Footprints other, Use earlier, Use later) {
        Span theirs = other.spans.get(lineAndKind(earlier));
        Span before = spans.get(lineAndKind(earlier));
        Span after = spans.get(lineAndKind(later));
        return theirs != null
                && before != null
                && after != null
                && before.count >= theirs.count
                && before.last < after.first;
    }

    private static LineUse lineAndKind(Use use) {
        return new LineUse(use.access.place(), use.name, use.access.writes());
    }

    static Access as(Access access, boolean writes) {
        return new Access(access.place(), writes, access.action(), access.callers(), access.after());
    }

    /** Whether it is a record of the host or the state of a promise, which the running line uses without naming it. */
    private boolean isPlumbing(Obj object, long part) {
        if (object.isIntrinsic() && (part == SLOTS || part == EVERYTHING)) {
            return true;
        }
        return (object.isIntrinsic() || part == SLOTS)
                && vm.unlogged(() -> vm.isPromise(object) || vm.prototypeOf(object) == null);
    }

    /** What a page's framework does inside is known by the element that it changes, or by the program's call. */
    private String spelling(Obj object, long part) {
        Site site = vm.location();
        if (vm.engine().isBrowser() && (site == null || Site.isLibrary(site.file()))) {
            return vm.unlogged(() -> {
                Named named = part == SLOTS ? vm.slots(object, Named.class) : null;
                return named != null ? named.name(vm, object) : Objects.requireNonNullElse(vm.nameGivenToLibrary(), "");
            });
        }
        // Small buffers share a pool, which one location stands for.
        boolean isPooled = site != null
                && Site.isLibrary(site.file())
                && part == SLOTS
                && vm.hasSlots(object, ArrayBufferSlots.class);
        return site == null || site.isHost() || isPooled ? "" : Objects.requireNonNullElse(vm.accessedName(), "");
    }

    @Override
    public void operationStarted(Obj operation) {
        operations.put(operation, new Origin(child(turn.id, "operation"), callers.here()));
    }

    @Override
    public void callBegins(@Nullable Obj operation, String title, List<Path> paths, boolean writes) {
        Origin origin = operations.get(operation);
        Access access = origin == null ? here(writes, title) : at(origin.lines, Place.HOST, writes, title);
        Turn call = open(child(origin == null ? turn.id : origin.id, title), access);
        systemCalls.push(call);
        paths.forEach(path -> files.add(new FileUse(path, new Use(call, access))));
    }

    @Override
    public void callEnds(String reply) {
        replies.put(systemCalls.pop().id, reply);
    }

    @Override
    public void awaitSuspended(Obj coroutine, Site site) {
        callers.suspended(coroutine);
    }

    @Override
    public void awaitResumed(Obj coroutine) {
        callers.resumed(coroutine);
    }

    @Override
    public void promiseSettled(Obj promise, boolean fulfilled, Value result) {
        callers.forget(promise);
    }
}
