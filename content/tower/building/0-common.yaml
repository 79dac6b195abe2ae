# What every floor shares.
doorTypes:
  - id: flat
    prop: door-flat
    poses:
      - { angle: 0 }
      - { angle: 95 }
    kickPoses:
      - { angle: 0 }
      - { angle: 70 }
      - { angle: 108 }
      - { angle: 88 }
      - { angle: 95 }
    seconds: 1.7
    kickSeconds: 0.4
  - id: inner
    prop: door-inner
    poses:
      - { angle: 0 }
      - { angle: 95 }
    kickPoses:
      - { angle: 0 }
      - { angle: 70 }
      - { angle: 108 }
      - { angle: 88 }
      - { angle: 95 }
    seconds: 1.4
    kickSeconds: 0.4
  - id: glazed
    prop: door-glazed
    poses:
      - { angle: 0 }
      - { angle: 95 }
    kickPoses:
      - { angle: 0 }
      - { angle: 70 }
      - { angle: 108 }
      - { angle: 88 }
      - { angle: 95 }
    seconds: 1.7
    kickSeconds: 0.4
  - id: steel
    prop: door-steel
    poses:
      - { angle: 0 }
      - { angle: 95 }
    kickPoses:
      - { angle: 0 }
      - { angle: 70 }
      - { angle: 108 }
      - { angle: 88 }
      - { angle: 95 }
    seconds: 2.1
    kickSeconds: 0.4
    openSound: steelCreak
    bangSound: steelBang
  - id: gate
    prop: door-gate
    poses:
      - { angle: 0 }
      - { angle: 95 }
    kickPoses:
      - { angle: 0 }
      - { angle: 70 }
      - { angle: 108 }
      - { angle: 88 }
      - { angle: 95 }
    seconds: 1.5
    kickSeconds: 0.4
    openSound: steelCreak
    bangSound: steelBang
  - id: lift
    prop: door-lift
    poses:
      - { along: 0 }
      - { along: 0.95 }
    seconds: 2.6
    openSound: slide
    bangSound: steelBang
  - id: bookcase
    prop: door-bookcase
    poses:
      - { out: 0 }
      - { out: 0.3 }
      - { out: 0.3, along: 1 }
    seconds: 3
    kickSeconds: 0.8
    openSound: scrape

items:
  - { id: torch, icon: torch }
  - { id: radio, icon: radio }
  - { id: pistol, icon: pistol }
  - { id: round, icon: round }

cinematics:
  - id: struggle
    shots:
      - target: creature
        seconds: 3.6
        prompt: { type: rapid, label: tear-free, presses: 7, ifMissed: [{ caught: true }] }
        do:
          - { sound: { name: scream, at: creature, db: 100 } }

triggers:
  - id: torn-free
    when: { event: freed }
    do:
      - { say: { who: caretaker, line: freed, seconds: 4 } }
