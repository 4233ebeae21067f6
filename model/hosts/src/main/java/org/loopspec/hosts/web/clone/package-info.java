/** Structured cloning and transfer. */
package org.loopspec.hosts.web.clone;
