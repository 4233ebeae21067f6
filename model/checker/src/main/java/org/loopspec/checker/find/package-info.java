/**
 * Finding a failure before trying to prove that there is none: whole runs that depart from the usual one at a few
 * choices, or that delay things at random.
 */
package org.loopspec.checker.find;
