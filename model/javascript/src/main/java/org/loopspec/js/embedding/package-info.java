/** What the language asks of its host, and what it tells those who watch a run. */
package org.loopspec.js.embedding;
