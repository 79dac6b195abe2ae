# Set pieces ask for a rank, and not for a design, so that one piece is a fair fight at any level.
sentry:
  either:
    - { enemy: turret-micro, weight: 2, toLevel: 7 }
    - { enemy: turret-light, weight: 2, toLevel: 18 }
    - { enemy: turret-twin, fromLevel: 4 }
    - { enemy: turret-medium, fromLevel: 9 }
    - { enemy: turret-cannon, fromLevel: 16 }
gun:
  either:
    - { enemy: turret-light, weight: 2, toLevel: 6 }
    - { enemy: turret-twin, toLevel: 15 }
    - { enemy: turret-medium, fromLevel: 3 }
    - { enemy: turret-cannon, fromLevel: 7 }
    - { enemy: turret-charged, fromLevel: 12 }
heavy:
  either:
    - { enemy: turret-medium, toLevel: 6 }
    - { enemy: turret-cannon, fromLevel: 3 }
    - { enemy: turret-charged, fromLevel: 7 }
    - { enemy: turret-fortress, fromLevel: 10 }
mortar:
  either:
    - { enemy: turret-twin, toLevel: 3 }
    - { enemy: turret-artillery, fromLevel: 4 }
drone:
  either:
    - { enemy: drone-scout, weight: 2, toLevel: 12 }
    - { enemy: drone-gunner, fromLevel: 3 }
    - { enemy: drone-plasma, fromLevel: 8 }
micro:
  either:
    - { enemy: micro-runner, weight: 2, toLevel: 12 }
    - { enemy: micro-twin, fromLevel: 3 }
    - { enemy: micro-spark, fromLevel: 7 }
bomb:
  either:
    - { enemy: micro-runner, toLevel: 2 }
    - { enemy: micro-bomb, fromLevel: 3 }
rider:
  either:
    - { enemy: micro-twin, toLevel: 2 }
    - { enemy: raider, weight: 2, fromLevel: 3, toLevel: 15 }
    - { enemy: gunner, fromLevel: 7 }
    - { enemy: rammer, fromLevel: 8 }
    - { enemy: hunter, fromLevel: 12 }
brute:
  either:
    - { enemy: raider, toLevel: 5 }
    - { enemy: gunner, fromLevel: 5, toLevel: 9 }
    - { enemy: hunter, fromLevel: 7 }
    - { enemy: bombard, fromLevel: 9 }
    - { enemy: lancer, fromLevel: 11 }
    - { enemy: warden, fromLevel: 14 }
special:
  hasToken: true
  either:
    - { enemy: special-courier, toLevel: 12 }
    - { enemy: special-baron, fromLevel: 10 }
    - { enemy: special-colossus, fromLevel: 14 }
