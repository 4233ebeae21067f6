// Makes the model's process object an emitter of Node's library, and gives it the members that the library has.
'use strict';

const EventEmitter = require('events');

const { ObjectSetPrototypeOf } = primordials;

const Process = function process() {};
ObjectSetPrototypeOf(Process.prototype, EventEmitter.prototype);
ObjectSetPrototypeOf(process, Process.prototype);
