/** Checking laws on many programs, and reporting the ones that break them. */
package org.loopspec.properties.checks;
