/**
 * The most general program, whose callbacks may do anything, and the search that checks a safety law on all its runs.
 * Since the loop cannot look into a callback, those runs include every run of every program.
 */
package org.loopspec.properties.general;
