package org.loopspec.explorer;

/** The set of concrete states that a symbolic state stands for, where it can be compared with others. */
public interface Region {
    /** Only regions of the same family can include one another. */
    Key family();

    /** Whether every run from another region of the family is a run from this one. */
    boolean includes(Region other);
}
