/** Promises, their jobs and the {@code Promise} built-ins. */
package org.loopspec.js.promise;
