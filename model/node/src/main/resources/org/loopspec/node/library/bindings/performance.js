// The one milestone that is modelled: when the process began, in microseconds.
'use strict';

exports.milestones[exports.constants.NODE_PERFORMANCE_MILESTONE_TIME_ORIGIN_TIMESTAMP] = exports.timeOrigin * 1000;
