package org.loopspec.js.compile;

/** What a source text is read as. */
public enum Goal {
    SCRIPT,
    FUNCTION_BODY,
    MODULE
}
