package org.loopspec.loop.browser;

import org.loopspec.loop.Choice;

/** Something that a browser decides once and for all. It is a choice the first time that it matters in a run. */
public enum Policy {
    UNDISPLAYED_FRAMES_RENDER("iframes that are not displayed get", "no frames", "frames", true),
    BACKGROUND_TABS_RENDER("background tabs get", "no frames", "frames", false),
    /** After a turn, a port in Chromium takes a place in line for each message that waits, and in Firefox just one. */
    A_TURN_FOR_EACH_MESSAGE("a port that has had its turn lines up", "once", "once for each message", true),
    /** A frame's timestamp is that of its rendering opportunity, which may have come before the request. */
    TIMESTAMPS_ARE_EARLY("a frame's timestamp is", "the start of its task", "earlier than its task", false);

    private final String subject;
    private final String without;
    private final String with;
    private final boolean isUsual;

    Policy(String subject, String without, String with, boolean isUsual) {
        this.subject = subject;
        this.without = without;
        this.with = with;
        this.isUsual = isUsual;
    }

    /** Option 1 adopts the policy. */
    Choice choice() {
        return Choice.of("policy", 2, isUsual ? 1 : 0, option -> subject + " " + (option == 1 ? with : without));
    }
}
