package org.loopspec.loop.browser;

import org.loopspec.loop.Choice;

/** Something that a browser decides once and for all. It is a choice the first time that it matters in a run. */
public enum Policy {
    UNDISPLAYED_FRAMES_RENDER("iframes that are not displayed", true),
    BACKGROUND_TABS_RENDER("background tabs", false);

    private final String subject;
    private final boolean inChromium;

    Policy(String subject, boolean inChromium) {
        this.subject = subject;
        this.inChromium = inChromium;
    }

    /** Option 1 adopts the policy. */
    Choice choice() {
        return Choice.of(
                "policy", 2, inChromium ? 1 : 0, option -> subject + (option == 1 ? " get frames" : " get no frames"));
    }
}
