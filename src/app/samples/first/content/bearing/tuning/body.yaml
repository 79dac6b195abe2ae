# Shares of a full breath.
breath: { warnAt: 0.5, warnEvery: 0.1, wakeAt: 0.1 }

# How near a thing must be to the player's eyes.
reachM: 5
