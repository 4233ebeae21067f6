/** Shows why: tables, diagrams and a page for the runs that the model computed. */
package org.loopspec.counterexamples;
