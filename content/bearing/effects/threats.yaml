# These are white, and are tinted when they are spawned.

# Dust falls upwards into a pylon. A Watchdog in a dash leaves a trail.
pylon-motes:
  parameters: { dash: 0 }
  fullWithinM: 40
  rangeM: 160
  emitters:
    - emits: glow
      offset: [0, 0, -4.2]
      lasts: until-stopped
      every: 0.14
      variance: 0.6
      life: [2, 3]
      radiusM: 1.5
      gravity: -1.3
      sizeM: [0.13, 0.05]
      fadesIn: 0.2
      update: swirl
    - emits: glow
      lasts: until-stopped
      every: 0.03
      life: [0.6, 1.2]
      radiusM: 0.9
      sizeM: [0.3, 0.05]
      scaledBy: { count: dash }

guard:
  parameters: { near: 0, far: 0, flashSize: 1 }
  emitters:
    - {
        emits: light,
        offset: [0, 0.7, 0],
        lasts: until-stopped,
        follows: true,
        sizeM: 0,
        strength: 9,
        reachM: 10,
      }
    - emits: glow
      lasts: until-stopped
      every: 0.02
      variance: 0.5
      life: [0.8, 1.6]
      radiusM: 1.5
      speed: [-0.8, -0.3]
      sizeM: [0.11, 0.04]
      fadesIn: 0.3
      follows: true
      scaledBy: { count: near }
      update: swirl
    - emits: smoke
      lasts: until-stopped
      every: 0.03
      life: [1, 2]
      radiusM: 0.5
      speed: [0.1, 0.5]
      gravity: -0.5
      sizeM: [0.09, 0.03]
      colour: '#08060c'
      scaledBy: { count: near }
    - emits: flare
      lasts: until-stopped
      every: 1.6
      variance: 0.7
      life: [0.25, 0.45]
      radiusM: 1
      sizeM: [3.5, 2.5]
      scaledBy: { count: far, size: flashSize }
    # Others break out above the roofs.
    - emits: flare
      offset: [0, 0, 22]
      lasts: until-stopped
      every: 1.2
      variance: 0.6
      life: [0.5, 0.9]
      radiusM: 2
      sizeM: [4.5, 3]
      scaledBy: { count: far, size: flashSize }

guard-lamp:
  emitters:
    - {
        emits: light,
        offset: [0, 1.2, 0],
        lasts: until-stopped,
        follows: true,
        sizeM: 0,
        strength: 7,
        reachM: 10,
      }

claw:
  emitters:
    - {
        emits: smoke,
        count: 2,
        life: [0.4, 0.8],
        speed: 0.5,
        sizeM: [0.08, 0.35],
        colour: '#cdbb98',
        opacity: 0.5,
      }
    - {
        emits: spark,
        count: 3,
        life: [0.15, 0.3],
        speed: [1.5, 3],
        gravity: 9.8,
        sizeM: 0.012,
        colour: '#ffc46b',
      }

# At both ends of a warp, for as long as the Guard gathers itself.
warp-gathers:
  fullWithinM: 100
  emitters:
    - { emits: ring, lasts: 1.1, every: 0.36, life: 0.7, sizeM: [5, 0.4], fadesIn: 0.4 }
    - {
        emits: spark,
        lasts: 1.2,
        every: 0.015,
        life: 0.4,
        radiusM: 4.5,
        speed: -10,
        sizeM: 0.035,
        fadesIn: 0.4,
      }

warp:
  fullWithinM: 100
  emitters:
    - { emits: flash, life: 0.4, sizeM: [8, 3] }
    - { emits: light, life: 0.4, sizeM: 2, strength: 90, reachM: 16 }
    - { emits: ring, life: 0.6, sizeM: [0.5, 7] }
    - {
        emits: spark,
        count: 40,
        life: [0.4, 0.9],
        speed: [5, 14],
        drag: 3,
        sizeM: [0.04, 0.015],
        after: flatten,
      }
