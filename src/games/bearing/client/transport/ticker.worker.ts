// A hidden tab gets no frames, and after a while a timer only once a minute. A worker's timers keep going.
setInterval(() => postMessage(null), 250);
