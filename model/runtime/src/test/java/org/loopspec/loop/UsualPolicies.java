package org.loopspec.loop;

import org.loopspec.loop.browser.Estimates;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Reading;
import org.loopspec.runtime.usual.Usual;
import org.loopspec.runtime.usual.UsualEstimates;
import org.loopspec.runtime.usual.UsualPace;
import org.loopspec.runtime.wording.ChoiceWording;

/** The product's policies, for the scenarios of the loop's tests. */
public final class UsualPolicies implements Policies {
    public static final Policies USUAL = new UsualPolicies();

    @Override
    public ConcreteClock clock() {
        return UsualPace.clock();
    }

    @Override
    public int option(Choice choice) {
        return Usual.option(choice);
    }

    @Override
    public String wording(Choice choice, int option) {
        return ChoiceWording.of(choice, option);
    }

    @Override
    public Estimates estimates() {
        return UsualEstimates.INSTANCE;
    }

    @Override
    public long tripEnd(Time time, Reading start, int micros) {
        return UsualPace.bookThread(time, start, micros);
    }
}
