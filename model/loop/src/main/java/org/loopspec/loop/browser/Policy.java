package org.loopspec.loop.browser;

import org.loopspec.loop.Choice;

/** Something that a browser decides once and for all. It is a choice the first time that it matters in a run. */
public enum Policy {
    UNDISPLAYED_FRAMES_RENDER("policy", "iframes that are not displayed get", "no frames", "frames", true),
    BACKGROUND_TABS_RENDER("policy", "background tabs get", "no frames", "frames", false),
    /** After a turn, a port in Chromium takes a place in line for each message that waits, and in Firefox just one. */
    A_TURN_FOR_EACH_MESSAGE("policy", "a port that has had its turn lines up", "once", "once for each message", true),
    /** A frame's timestamp is that of its rendering opportunity, which may have come before the request. */
    TIMESTAMPS_ARE_EARLY("policy", "a frame's timestamp is", "the start of its task", "earlier than its task", false),
    /** Firefox clamps the fifth timer of a chain, and the standard and Chromium the seventh. */
    CLAMPS_EARLY("clamp", "nested timers are clamped", "from the seventh", "from the fifth", false),
    /** Chromium passes a task's priority on to the {@code then} method of a thenable, and Firefox does not. */
    THENABLES_INHERIT("thenable", "scheduler.yield() in a thenable inherits", "nothing", "the task's priority", true),
    /** Chromium needs no task to read a body that is null. */
    NULL_BODY_NEEDS_NO_TASK("null-body", "a null body is read", "in a task", "at once", true),
    /** Chromium's parser makes a processing instruction of {@code <?name data?>}, and Firefox's a comment. */
    PARSES_INSTRUCTIONS("instruction", "<?name data?> is parsed as", "a comment", "a processing instruction", true),
    /** Without a user's click, {@code window.open} usually gives null. */
    BLOCKS_POP_UPS("pop-up", "a pop-up that no click asked for is", "allowed", "blocked", false);

    /** The word that names the choice in schedules. */
    private final String kind;

    private final String subject;
    private final String without;
    private final String with;
    private final boolean isUsual;

    Policy(String kind, String subject, String without, String with, boolean isUsual) {
        this.kind = kind;
        this.subject = subject;
        this.without = without;
        this.with = with;
        this.isUsual = isUsual;
    }

    /** Option 1 adopts the policy. */
    Choice choice() {
        return Choice.of(kind, 2, isUsual ? 1 : 0, option -> subject + " " + (option == 1 ? with : without));
    }
}
