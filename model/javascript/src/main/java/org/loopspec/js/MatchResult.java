package org.loopspec.js;

/** What a regular expression found. */
public interface MatchResult {
    /** The text that was searched. */
    String input();

    /** How many groups the pattern has, counting the whole match as group 0. */
    int groupCount();

    /** Where a group starts, or -1 if it took no part. */
    int start(int group);

    int end(int group);
}
