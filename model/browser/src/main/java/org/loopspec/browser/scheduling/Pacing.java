package org.loopspec.browser.scheduling;

import org.loopspec.browser.realm.Browser;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.Deviation;
import org.loopspec.loop.time.Reading;
import org.loopspec.runtime.engine.Presumption;
import org.loopspec.runtime.web.events.EventClass;

/**
 * Where frames and the ticks of intervals fall among the readings of the clock. The rules keep them a whole period
 * apart, and a timestamp close to its frame. A faster display, or a tick that catches up, does not; so an answer that
 * rests on such a distance is sampled.
 *
 * @param first the reading at which the first frame or tick began
 * @param latest that of the latest
 * @param earlyTimestamp that of the latest frame whose timestamp was earlier than its task
 */
public record Pacing(
        @Untraced(Pacing.NO_EFFECT) int first,
        @Untraced(Pacing.NO_EFFECT) int latest,
        @Untraced(Pacing.NO_EFFECT) int earlyTimestamp)
        implements Slots {
    static final String NO_EFFECT = "it decides only whether an answer says that it is sampled";

    private static final Presumption UNTIMED = new Presumption("timing");
    private static final Intrinsic HOLDER = Intrinsic.of("browser.pacing", d -> d.slots(new Pacing(-1, -1, -1)));

    /** The program reads the clock that frame timestamps are on, and so could tell that one is early. */
    public static void noteMonotonicReading(Vm vm) {
        UNTIMED.refute(vm);
    }

    static boolean isTimed(Vm vm) {
        return !UNTIMED.holds(vm) || EventClass.areStamped(vm);
    }

    static void noteTick(Vm vm) {
        if (Browser.of(vm).loop().has(Deviation.INTERVAL_KEEPS_ITS_PACE)) {
            note(vm, Browser.of(vm).time().now().index(), of(vm).earlyTimestamp);
        }
    }

    static void noteFrame(Vm vm, Reading timestamp, boolean isEarly) {
        note(vm, timestamp.index(), isEarly ? timestamp.index() : of(vm).earlyTimestamp);
    }

    /** The clock does not let two readings be as close as the program asks. */
    public static void ruledOut(Vm vm, Reading later, Reading earlier, long millis) {
        Pacing pacing = of(vm);
        if (millis > 0
                && pacing.first >= 0
                && pacing.first <= earlier.index()
                && earlier.index() < pacing.latest
                && pacing.latest <= later.index()) {
            Browser.of(vm).sampled("the time between two frames or ticks");
        } else if (later.index() == pacing.earlyTimestamp) {
            Browser.of(vm).sampled("how early a frame's timestamp is");
        }
    }

    private static void note(Vm vm, int index, int early) {
        vm.setSlots(vm.intrinsic(HOLDER), new Pacing(of(vm).first < 0 ? index : of(vm).first, index, early));
    }

    private static Pacing of(Vm vm) {
        return vm.require(vm.intrinsic(HOLDER), Pacing.class);
    }

    @Override
    public void trace(Tracer tracer) {}
}
