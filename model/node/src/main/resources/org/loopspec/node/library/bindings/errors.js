// Where an error was made, which `assert.ok` quotes (src/node_errors.cc).
'use strict';

/** @param {{stack: any}} error one whose stack has not been read */
binding.getErrorSourcePositions = (error) => {
  /** @type {(error: unknown, frames: any[]) => any} */
  const innermost = (_, frames) => frames[0];
  require('internal/errors').overrideStackTrace.set(error, innermost);
  const frame = error.stack;
  const [scriptResourceName, lineNumber] = [frame.getFileName(), frame.getLineNumber()];
  const sourceLine = binding.sourceLine(scriptResourceName, lineNumber);
  return { sourceLine, scriptResourceName, lineNumber, startColumn: frame.getColumnNumber() - 1 };
};
