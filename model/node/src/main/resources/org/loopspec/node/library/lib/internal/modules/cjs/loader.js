// The program's files are loaded by the model.
'use strict';

module.exports = { Module: require('module') };
