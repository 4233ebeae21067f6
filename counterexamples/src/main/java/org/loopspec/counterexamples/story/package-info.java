/** The one view of a trace that every table, diagram and page is made from. */
package org.loopspec.counterexamples.story;
