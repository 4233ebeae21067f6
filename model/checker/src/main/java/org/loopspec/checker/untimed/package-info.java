/**
 * The cheapest proof: a search of the program with no clock and no phases, under partial-order reduction. It allows more
 * runs than the host does, so it can show that nothing fails, and can only suggest that something does.
 */
package org.loopspec.checker.untimed;
