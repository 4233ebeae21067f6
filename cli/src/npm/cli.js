#!/usr/bin/env node
'use strict';
// The npm package's command: finds Java, and hands over to loopspec.

const { spawn, spawnSync } = require('node:child_process');
const { constants } = require('node:os');
const { join } = require('node:path');

const OLDEST_JAVA = 17;

const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', 'java') : 'java';
const { stderr } = spawnSync(java, ['-version'], { encoding: 'utf8' });
const version = Number(/version "(?:1\.)?(\d+)/.exec(stderr ?? '')?.[1]);

if (!(version >= OLDEST_JAVA)) {
  const where = process.env.JAVA_HOME ? `in JAVA_HOME (${process.env.JAVA_HOME})` : 'on PATH';
  const found = version ? `the Java ${where} is version ${version}` : `there is no Java ${where}`;
  console.error(`loopspec: Java ${OLDEST_JAVA} or later is needed, and ${found}.`);
  console.error('Install a JDK, such as Temurin from https://adoptium.net, and put it on PATH or in JAVA_HOME.');
  process.exit(2);
}

// A batch file would have the shell read the arguments again, so on Windows Java is started directly.
const javaOptions = ['-XX:MaxRAMPercentage=50', '-Dfile.encoding=UTF-8', ...(process.env.LOOPSPEC_OPTS?.match(/\S+/g) ?? [])];
const [command, ...start] =
  process.platform === 'win32'
    ? [java, ...javaOptions, '-jar', join(__dirname, 'lib', 'loopspec.jar')]
    : ['/bin/sh', join(__dirname, 'bin', 'loopspec')];

const child = spawn(command, [...start, ...process.argv.slice(2)], { stdio: 'inherit' });

// An interrupted search prints what it has, so this process must outlive the signal.
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
  process.on(signal, () => process.platform === 'win32' || child.kill(signal));
}
child.on('exit', (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status));
