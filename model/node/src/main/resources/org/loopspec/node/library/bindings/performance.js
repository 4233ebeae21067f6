// Of the milestones, only the start of the process is modelled.
'use strict';

binding.loopIdleTime = () => internalBinding('loopspec').sample('the time that the loop has been idle', 0);

binding.milestones[binding.constants.NODE_PERFORMANCE_MILESTONE_TIME_ORIGIN_TIMESTAMP] = binding.timeOrigin * 1000;
