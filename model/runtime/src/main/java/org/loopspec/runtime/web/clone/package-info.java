/** Structured cloning and transfer. */
package org.loopspec.runtime.web.clone;
