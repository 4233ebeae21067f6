/** Blobs, and the ways to read them. */
package org.loopspec.runtime.web.blob;
