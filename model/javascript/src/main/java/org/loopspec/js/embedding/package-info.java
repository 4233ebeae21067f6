/** What a host gives the language, and how it runs and watches programs. */
package org.loopspec.js.embedding;
