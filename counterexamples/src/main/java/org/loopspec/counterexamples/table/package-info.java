/** A run as a table for a terminal, and as JSON. */
package org.loopspec.counterexamples.table;
