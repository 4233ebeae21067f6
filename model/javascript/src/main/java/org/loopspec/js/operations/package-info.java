/** The standard's abstract operations on values of any type: conversion, comparison, arithmetic and calls. */
package org.loopspec.js.operations;
