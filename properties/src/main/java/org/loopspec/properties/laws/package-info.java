/** The laws: plain predicates over runs and sets of outcomes, which know nothing of the rules. */
package org.loopspec.properties.laws;
