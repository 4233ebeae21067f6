package org.loopspec;

import org.loopspec.loop.Place;

/**
 * A limit on size that the program outgrew, and where.
 *
 * @param what for example "a string is too long"
 */
public record Excess(String what, Place place) {}
