package org.loopspec.loop;

/** Something that a browser decides once and for all. It is a choice the first time that it matters in a run. */
public enum BrowserPolicy {
    /** An iframe that is not displayed still gets frames. */
    UNDISPLAYED_FRAMES_RENDER("policy"),
    /** A background tab still gets frames. */
    BACKGROUND_TABS_RENDER("policy"),
    /** After a turn, a port in Chromium takes a place in line for each message that waits, and in Firefox just one. */
    A_TURN_FOR_EACH_MESSAGE("policy"),
    /** A frame's timestamp is that of its rendering opportunity, which may have come before the request. */
    TIMESTAMPS_ARE_EARLY("policy"),
    /** Firefox clamps the fifth timer of a chain, and the standard and Chromium the seventh. */
    CLAMPS_EARLY("clamp"),
    /** Chromium passes a task's priority on to the {@code then} method of a thenable, and Firefox does not. */
    THENABLES_INHERIT("thenable"),
    /** Firefox reads even a null body in a task, and Chromium at once. */
    NULL_BODY_NEEDS_A_TASK("null-body"),
    /** Chromium's parser makes a processing instruction of {@code <?name data?>}, and Firefox's a comment. */
    PARSES_INSTRUCTIONS("instruction"),
    /** Without a user's click, {@code window.open} gives null. */
    BLOCKS_POP_UPS("pop-up"),
    /** Firefox follows a link in a later task than the click, and Chromium at once. */
    FOLLOWS_LINKS_LATER("link");

    private final String kind;

    BrowserPolicy(String kind) {
        this.kind = kind;
    }

    /** The {@linkplain Choice#kind kind} of the choice. */
    public String kind() {
        return kind;
    }
}
