// Of the milestones, only the start of the process is modelled.
'use strict';

exports.loopIdleTime = () => internalBinding('loopspec').sample('the time that the loop has been idle', 0);

exports.milestones[exports.constants.NODE_PERFORMANCE_MILESTONE_TIME_ORIGIN_TIMESTAMP] = exports.timeOrigin * 1000;
