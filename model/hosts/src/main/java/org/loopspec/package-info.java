/** The Java API. Start from {@link org.loopspec.Loopspec}. */
package org.loopspec;
