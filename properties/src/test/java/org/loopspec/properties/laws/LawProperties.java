package org.loopspec.properties.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.loopspec.Host;
import org.loopspec.properties.checks.BrokenLaw;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.Model;

/**
 * Each law as an ordinary jqwik property, named after it, over programs and all their schedules. {@link LawsTest} judges
 * far more programs in the same time, since its laws share them.
 */
@PropertyDefaults(tries = 10)
class LawProperties {
    record Trial(Host host, Program program) {
        void keeps(String law) {
            BrokenLaw.unlessHolds(Laws.named(law), Model.of(host), program);
        }
    }

    private static Arbitrary<Trial> on(Set<Host> hosts) {
        return Arbitraries.of(hosts.stream().sorted().toList())
                .flatMap(host -> Arbitraries.of(Families.on(host))
                        .flatMap(Programs::arbitrary)
                        .map(program -> new Trial(host, program)));
    }

    @Provide
    Arbitrary<Trial> all() {
        return on(Hosts.ALL);
    }

    @Provide
    Arbitrary<Trial> node() {
        return on(Hosts.NODE);
    }

    @Provide
    Arbitrary<Trial> nodeSince20() {
        return on(Hosts.NODE_SINCE_20);
    }

    @Provide
    Arbitrary<Trial> nodeSince22() {
        return on(Hosts.NODE_SINCE_22);
    }

    @Provide
    Arbitrary<Trial> browsers() {
        return on(Hosts.BROWSERS);
    }

    @Provide
    Arbitrary<Trial> allButNode10() {
        return on(Hosts.ALL_BUT_NODE10);
    }

    private static String lawOf(String property) {
        return property.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
    }

    @Example
    void everyLawIsAProperty() {
        List<String> listed = Stream.of(LawProperties.class.getDeclaredMethods())
                .filter(method -> method.getParameterCount() == 1 && method.isAnnotationPresent(Property.class))
                .map(Method::getName)
                .map(LawProperties::lawOf)
                .sorted()
                .toList();
        assertEquals(Laws.all().stream().map(Law::name).sorted().toList(), listed);
    }

    @Property(seed = "1")
    void runToCompletion(@ForAll("all") Trial trial) {
        trial.keeps("run-to-completion");
    }

    @Property(seed = "1")
    void emptyStack(@ForAll("all") Trial trial) {
        trial.keeps("empty-stack");
    }

    @Property(seed = "1")
    void noneRunsTwice(@ForAll("all") Trial trial) {
        trial.keeps("none-runs-twice");
    }

    @Property(seed = "1")
    void noneIsLost(@ForAll("all") Trial trial) {
        trial.keeps("none-is-lost");
    }

    @Property(seed = "1")
    void clearedNeverRuns(@ForAll("all") Trial trial) {
        trial.keeps("cleared-never-runs");
    }

    @Property(seed = "1")
    void microtasksKeepOrder(@ForAll("all") Trial trial) {
        trial.keeps("microtasks-keep-order");
    }

    @Property(seed = "1")
    void checkpointEmptiesTheQueue(@ForAll("all") Trial trial) {
        trial.keeps("checkpoint-empties-the-queue");
    }

    @Property(seed = "1")
    void executorsStartAtOnce(@ForAll("all") Trial trial) {
        trial.keeps("executors-start-at-once");
    }

    @Property(seed = "1")
    void asyncBodiesStartAtOnce(@ForAll("all") Trial trial) {
        trial.keeps("async-bodies-start-at-once");
    }

    @Property(seed = "1")
    void reactionsNeverRunAtOnce(@ForAll("all") Trial trial) {
        trial.keeps("reactions-never-run-at-once");
    }

    @Property(seed = "1")
    void promisesSettleOnce(@ForAll("all") Trial trial) {
        trial.keeps("promises-settle-once");
    }

    @Property(seed = "1")
    void drainBeforeNextMacrotask(@ForAll("nodeSince20") Trial trial) {
        trial.keeps("drain-before-next-macrotask");
    }

    @Property(seed = "1")
    void drainBetweenPhases(@ForAll("node") Trial trial) {
        trial.keeps("drain-between-phases");
    }

    @Property(seed = "1")
    void tickBeforePromise(@ForAll("node") Trial trial) {
        trial.keeps("tick-before-promise");
    }

    @Property(seed = "1")
    void modulePromiseBeforeTick(@ForAll("nodeSince20") Trial trial) {
        trial.keeps("module-promise-before-tick");
    }

    @Property(seed = "1")
    void ticksKeepOrder(@ForAll("node") Trial trial) {
        trial.keeps("ticks-keep-order");
    }

    @Property(seed = "1")
    void nestedTicksGoFirst(@ForAll("node") Trial trial) {
        trial.keeps("nested-ticks-go-first");
    }

    @Property(seed = "1")
    void rejectionsWaitForTheDrain(@ForAll("node") Trial trial) {
        trial.keeps("rejections-wait-for-the-drain");
    }

    @Property(seed = "1")
    void noTimerIsEarly(@ForAll("all") Trial trial) {
        trial.keeps("no-timer-is-early");
    }

    @Property(seed = "1")
    void equalTimersKeepOrder(@ForAll("node") Trial trial) {
        trial.keeps("equal-timers-keep-order");
    }

    @Property(seed = "1")
    void earlierAndShorterFirst(@ForAll("nodeSince20") Trial trial) {
        trial.keeps("earlier-and-shorter-first");
    }

    @Property(seed = "1")
    void browserTimersKeepOrder(@ForAll("browsers") Trial trial) {
        trial.keeps("browser-timers-keep-order");
    }

    @Property(seed = "1")
    void phasesComeInOrder(@ForAll("node") Trial trial) {
        trial.keeps("phases-come-in-order");
    }

    @Property(seed = "1")
    void immediatesKeepOrder(@ForAll("node") Trial trial) {
        trial.keeps("immediates-keep-order");
    }

    @Property(seed = "1")
    void immediateBeatsTimerInIo(@ForAll("node") Trial trial) {
        trial.keeps("immediate-beats-timer-in-io");
    }

    @Property(seed = "1")
    void immediateBeatsTimerInTimer(@ForAll("nodeSince22") Trial trial) {
        trial.keeps("immediate-beats-timer-in-timer");
    }

    @Property(seed = "1")
    void nestedImmediateWaitsATurn(@ForAll("node") Trial trial) {
        trial.keeps("nested-immediate-waits-a-turn");
    }

    @Property(seed = "1")
    void nestedIoWaitsATurn(@ForAll("node") Trial trial) {
        trial.keeps("nested-io-waits-a-turn");
    }

    @Property(seed = "1")
    void pendingBeforeImmediates(@ForAll("nodeSince20") Trial trial) {
        trial.keeps("pending-before-immediates");
    }

    @Property(seed = "1")
    void handlesCloseInReverse(@ForAll("node") Trial trial) {
        trial.keeps("handles-close-in-reverse");
    }

    @Property(seed = "1")
    void timeoutRacesImmediate(@ForAll("node") Trial trial) {
        trial.keeps("timeout-races-immediate");
    }

    @Property(seed = "1")
    void filesFinishInAnyOrder(@ForAll("node") Trial trial) {
        trial.keeps("files-finish-in-any-order");
    }

    @Property(seed = "1")
    void loopLastsWhileReferenced(@ForAll("node") Trial trial) {
        trial.keeps("loop-lasts-while-referenced");
    }

    @Property(seed = "1")
    void loopEndsWhenUnreferenced(@ForAll("node") Trial trial) {
        trial.keeps("loop-ends-when-unreferenced");
    }

    @Property(seed = "1")
    void finiteProgramsEnd(@ForAll("all") Trial trial) {
        trial.keeps("finite-programs-end");
    }

    @Property(seed = "1")
    void uncaughtErrorIsFatal(@ForAll("node") Trial trial) {
        trial.keeps("uncaught-error-is-fatal");
    }

    @Property(seed = "1")
    void onlyMicrotasksFollowExit(@ForAll("node") Trial trial) {
        trial.keeps("only-microtasks-follow-exit");
    }

    @Property(seed = "1")
    void ticksStarveTheLoop(@ForAll("node") Trial trial) {
        trial.keeps("ticks-starve-the-loop");
    }

    @Property(seed = "1")
    void microtasksStarveTheLoop(@ForAll("all") Trial trial) {
        trial.keeps("microtasks-starve-the-loop");
    }

    @Property(seed = "1")
    void immediatesCannotStarve(@ForAll("node") Trial trial) {
        trial.keeps("immediates-cannot-starve");
    }

    @Property(seed = "1")
    void checkpointAfterEveryCallback(@ForAll("browsers") Trial trial) {
        trial.keeps("checkpoint-after-every-callback");
    }

    @Property(seed = "1")
    void messagesKeepOrder(@ForAll("browsers") Trial trial) {
        trial.keeps("messages-keep-order");
    }

    @Property(seed = "1")
    void portsKeepOrder(@ForAll("browsers") Trial trial) {
        trial.keeps("ports-keep-order");
    }

    @Property(seed = "1")
    void priorityBeatsAge(@ForAll("browsers") Trial trial) {
        trial.keeps("priority-beats-age");
    }

    @Property(seed = "1")
    void idleCallbacksKeepOrder(@ForAll("browsers") Trial trial) {
        trial.keeps("idle-callbacks-keep-order");
    }

    @Property(seed = "1")
    void idleWaitsForMessages(@ForAll("browsers") Trial trial) {
        trial.keeps("idle-waits-for-messages");
    }

    @Property(seed = "1")
    void observersAreMicrotasks(@ForAll("browsers") Trial trial) {
        trial.keeps("observers-are-microtasks");
    }

    @Property(seed = "1")
    void scriptedClickIsSynchronous(@ForAll("browsers") Trial trial) {
        trial.keeps("scripted-click-is-synchronous");
    }

    @Property(seed = "1")
    void frameCallbacksKeepOrder(@ForAll("browsers") Trial trial) {
        trial.keeps("frame-callbacks-keep-order");
    }

    @Property(seed = "1")
    void aFrameIsOneTask(@ForAll("browsers") Trial trial) {
        trial.keeps("a-frame-is-one-task");
    }

    @Property(seed = "1")
    void frameCallbacksPrecedePaint(@ForAll("browsers") Trial trial) {
        trial.keeps("frame-callbacks-precede-paint");
    }

    @Property(seed = "1")
    void nestedRequestWaitsAFrame(@ForAll("browsers") Trial trial) {
        trial.keeps("nested-request-waits-a-frame");
    }

    @Property(seed = "1")
    void paintWaitsForScript(@ForAll("browsers") Trial trial) {
        trial.keeps("paint-waits-for-script");
    }

    @Property(seed = "1")
    void moreLagKeepsOutcomes(@ForAll("all") Trial trial) {
        trial.keeps("more-lag-keeps-outcomes");
    }

    @Property(seed = "1")
    void awaitIsThen(@ForAll("allButNode10") Trial trial) {
        trial.keeps("await-is-then");
    }

    @Property(seed = "1")
    void queueMicrotaskIsThen(@ForAll("allButNode10") Trial trial) {
        trial.keeps("queue-microtask-is-then");
    }

    @Property(seed = "1")
    void thenableCostsOneJob(@ForAll("all") Trial trial) {
        trial.keeps("thenable-costs-one-job");
    }

    @Property(seed = "1")
    void zeroDelayIsOne(@ForAll("node") Trial trial) {
        trial.keeps("zero-delay-is-one");
    }
}
