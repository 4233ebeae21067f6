package org.loopspec.properties.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.BeforeProperty;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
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
@PropertyDefaults(tries = 20)
class LawProperties {
    record Trial(Law law, Host host, Program program) {
        void holds() {
            BrokenLaw.unlessHolds(law, Model.of(host), program);
        }
    }

    private String property = "";

    @BeforeProperty
    void learnName(PropertyLifecycleContext context) {
        property = context.targetMethod().getName();
    }

    /** Programs for the law that the running property is named after, on the hosts where it holds. */
    @Provide
    Arbitrary<Trial> programs() {
        Law law = Laws.named(lawOf(property));
        return Arbitraries.of(law.hosts().stream().sorted().toList())
                .flatMap(host -> Arbitraries.of(Families.on(host))
                        .flatMap(Programs::arbitrary)
                        .map(program -> new Trial(law, host, program)));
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
    void runToCompletion(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void emptyStack(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void noneRunsTwice(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void noneIsLost(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void clearedNeverRuns(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void microtasksKeepOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void checkpointEmptiesTheQueue(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void executorsStartAtOnce(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void asyncBodiesStartAtOnce(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void reactionsNeverRunAtOnce(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void promisesSettleOnce(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void drainBeforeNextMacrotask(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void drainBetweenPhases(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void tickBeforePromise(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void modulePromiseBeforeTick(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void ticksKeepOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void nestedTicksGoFirst(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void rejectionsWaitForTheDrain(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void noTimerIsEarly(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void equalTimersKeepOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void earlierAndShorterFirst(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void browserTimersKeepOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void phasesComeInOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void immediatesKeepOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void immediateBeatsTimerInIo(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void immediateBeatsTimerInTimer(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void nestedImmediateWaitsATurn(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void nestedIoWaitsATurn(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void pendingBeforeImmediates(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void handlesCloseInReverse(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void timeoutRacesImmediate(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void filesFinishInAnyOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void loopLastsWhileReferenced(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void loopEndsWhenUnreferenced(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void finiteProgramsEnd(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void uncaughtErrorIsFatal(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void onlyMicrotasksFollowExit(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void ticksStarveTheLoop(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void microtasksStarveTheLoop(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void immediatesCannotStarve(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void checkpointAfterEveryCallback(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void messagesKeepOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void portsKeepOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void priorityBeatsAge(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void idleCallbacksKeepOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void idleWaitsForMessages(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void observersAreMicrotasks(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void scriptedClickIsSynchronous(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void frameCallbacksKeepOrder(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void aFrameIsOneTask(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void frameCallbacksPrecedePaint(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void nestedRequestWaitsAFrame(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void paintWaitsForScript(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void moreLagKeepsOutcomes(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void awaitIsThen(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void queueMicrotaskIsThen(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void thenableCostsOneJob(@ForAll("programs") Trial trial) {
        trial.holds();
    }

    @Property(seed = "1")
    void zeroDelayIsOne(@ForAll("programs") Trial trial) {
        trial.holds();
    }
}
