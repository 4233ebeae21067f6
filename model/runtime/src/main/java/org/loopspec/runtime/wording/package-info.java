/** The rules and choices of the semantics, in words. */
package org.loopspec.runtime.wording;
