/** Runs and state graphs as pictures, through Graphviz. */
package org.loopspec.counterexamples.diagram;
