player:
  speeds: { creep: 0.95, walk: 1.5, jog: 2.7, sprint: 4.6 }
  stepDb: { creep: 29, walk: 42, jog: 53, sprint: 64 }
  sprintSeconds: 7
  restSeconds: 11
  sprintTurnDegrees: 130
  reachM: 1.9
  restingPulse: 68
  highestPulse: 180
  swayDegrees: 3.5
  gaspDb: 44
sound: { openLossDb: 1, closedLossDb: 10, doorDb: 45, kickDb: 88, shotDb: 115 }
creature:
  speeds: { calm: 0.9, searching: 1.7, hunting: 3.1, catchingUp: 4 }
  sightM: 13
  sightDegrees: 130
  darkSight: 0.12
  hearsDb: 30
  stages: [0.2, 0.5, 0.85]
  gain: 0.9
  drain: 0.06
  doorSeconds: 1.5
  stunSeconds: 5
  mercySeconds: 45
