// The modelled machine (src/node_os.cc). What differs from one machine to the next is a sample.
'use strict';

exports.getOSInformation = () => ['Linux', '#1 SMP', '6.1.0', 'x86_64'];
