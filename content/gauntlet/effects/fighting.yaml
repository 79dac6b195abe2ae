muzzle:
  parameters: { size: 1 }
  emitters:
    - emits: flash
      follows: true
      life: 0.06
      sizeM: [0.75, 0.5]
      colour: '#ffb347'
      scaledBy: { size: size }
    - emits: light
      life: 0.07
      sizeM: 0.5
      opacity: 0.5
      colour: '#ff9d3c'
      strength: 14
      reachM: 7
      scaledBy: { size: size }
    - emits: smoke
      life: [0.25, 0.5]
      speed: [0.3, 1]
      velocity: [0, 4, 0.6]
      drag: 4
      sizeM: [0.12, 0.5]
      opacity: 0.22
      colour: '#cfc8bc'
      scaledBy: { size: size }
    - emits: spark
      life: 0.5
      speed: 0.6
      velocity: [2.6, -1.5, 2.4]
      gravity: 14
      sizeM: 0.022
      colour: '#c8942c'

cannon-blast:
  emitters:
    - { emits: flare, follows: true, life: 0.11, sizeM: [2.2, 1.6], colour: '#ffa030' }
    - { emits: light, life: 0.16, sizeM: 1.6, opacity: 0.6, colour: '#ff9030', strength: 90, reachM: 16 }
    - emits: glow
      count: 7
      life: [0.08, 0.2]
      speed: [1, 4]
      velocity: [0, 16, 0]
      drag: 9
      sizeM: [0.5, 0.9]
      colour: ['#ffc060', '#e04810']
    - emits: smoke
      count: 12
      life: [0.6, 1.3]
      speed: [1, 6]
      velocity: [0, 8, 0.6]
      drag: 4
      sizeM: [0.4, 1.5]
      opacity: 0.35
      colour: '#c9c1b4'

plasma-muzzle:
  parameters: { size: 1 }
  emitters:
    - emits: flare
      follows: true
      life: 0.14
      sizeM: [1.5, 0.9]
      colour: '#40d8ff'
      scaledBy: { size: size }
    - { emits: ring, life: 0.25, sizeM: [0.2, 1.6], colour: '#70e8ff', scaledBy: { size: size } }
    - { emits: light, life: 0.2, sizeM: 1, opacity: 0.5, colour: '#40c8ff', strength: 60, reachM: 12 }
    - emits: spark
      count: 10
      life: [0.15, 0.35]
      speed: [2, 7]
      velocity: [0, 9, 0]
      sizeM: 0.03
      colour: '#70e8ff'

charging:
  parameters: { charge: 0, full: 0 }
  emitters:
    - emits: light
      lasts: until-stopped
      follows: true
      sizeM: 0.75
      colour: '#38d0ff'
      strength: 22
      reachM: 7
      scaledBy: { opacity: charge }
      update: flicker
    - emits: spark
      lasts: until-stopped
      every: 0.02
      follows: true
      life: 0.22
      radiusM: 0.9
      speed: -3.8
      sizeM: 0.018
      fadesIn: 0.4
      colour: '#70e8ff'
      scaledBy: { count: charge }
    - emits: smoke
      lasts: until-stopped
      every: 0.03
      life: [0.6, 1.1]
      speed: [0.2, 0.9]
      velocity: [0, 0, 2.4]
      sizeM: [0.15, 0.8]
      opacity: 0.75
      colour: '#ffffff'
      scaledBy: { count: full }

sparks:
  parameters: { size: 1 }
  fullWithinM: 90
  emitters:
    - { emits: flash, life: 0.08, sizeM: [0.9, 0.4], colour: '#ffd070', scaledBy: { size: size } }
    - emits: spark
      count: 7
      life: [0.18, 0.5]
      speed: [4, 13]
      velocity: [0, 0, 2.5]
      gravity: 16
      sizeM: 0.028
      colour: ['#ffd070', '#ff5a14']
      scaledBy: { count: size }
    - emits: smoke
      life: 0.5
      velocity: [0, 0, 1]
      sizeM: [0.15, 0.6]
      opacity: 0.4
      colour: '#4a443e'
      scaledBy: { size: size }

# White, so that the ground's colour can tint it.
dirt:
  parameters: { size: 1 }
  emitters:
    - emits: smoke
      count: 3
      life: [0.4, 0.8]
      speed: [0.3, 1.6]
      velocity: [0, 0, 4]
      drag: 3.5
      sizeM: [0.15, 0.8]
      opacity: 0.7
      scaledBy: { size: size, speed: size }
    - emits: smoke
      count: 4
      life: [0.4, 0.7]
      speed: [1, 3]
      velocity: [0, 0, 5]
      gravity: 16
      sizeM: 0.07
      colour: '#707070'

part-burst:
  parameters: { size: 1 }
  fullWithinM: 110
  emitters:
    - { emits: flare, life: 0.12, sizeM: [2.2, 1.4], colour: '#ffb040', scaledBy: { size: size } }
    - emits: glow
      count: 6
      life: [0.2, 0.4]
      speed: [1, 5]
      drag: 5
      gravity: -4
      sizeM: [0.5, 1]
      colour: ['#ffb040', '#c02808']
      scaledBy: { size: size }
    - emits: spark
      count: 16
      life: [0.4, 1]
      speed: [5, 15]
      velocity: [0, 0, 4]
      gravity: 15
      sizeM: 0.035
      colour: ['#ffe090', '#ff4a10']
    - emits: smoke
      count: 6
      life: [0.8, 1.6]
      speed: [1, 4]
      drag: 3
      gravity: -2.5
      sizeM: [0.4, 1.5]
      opacity: 0.7
      colour: ['#1e1a18', '#5a544e']
      scaledBy: { size: size }

explosion:
  parameters: { size: 1 }
  fullWithinM: 160
  emitters:
    - { emits: flare, life: 0.16, sizeM: [7, 4], colour: '#ffb040', scaledBy: { size: size } }
    - emits: light
      life: 0.6
      sizeM: 3
      opacity: 0.5
      colour: '#ff8020'
      strength: 500
      reachM: 35
      scaledBy: { size: size }
    - { emits: ring, life: 0.3, sizeM: [1, 6], opacity: 0.25, colour: '#ffe0b0', scaledBy: { size: size } }
    - emits: glow
      count: 13
      life: [0.4, 0.85]
      radiusM: 0.5
      speed: [2, 10]
      velocity: [0, 0, 3]
      drag: 4
      gravity: -9
      sizeM: [1.3, 1.7]
      colour: ['#ffc030', '#e03c08']
      scaledBy: { size: size, speed: size }
    - emits: smoke
      count: 22
      life: [0.35, 0.9]
      radiusM: 0.6
      speed: [5, 15]
      velocity: [0, 0, 4]
      drag: 3.5
      gravity: -8
      sizeM: [0.7, 1.5]
      colour: ['#ff8a10', '#501004']
      scaledBy: { size: size, speed: size }
    - emits: spark
      count: 36
      life: [0.6, 1.7]
      speed: [8, 24]
      velocity: [0, 0, 7]
      gravity: 14
      drag: 0.5
      sizeM: 0.05
      colour: ['#ffe090', '#ff4a10']
    - emits: smoke
      count: 15
      delay: 0.03
      life: [1.5, 3.2]
      radiusM: 0.8
      speed: [4, 12]
      velocity: [0, 0, 8]
      drag: 2.8
      gravity: -5
      sizeM: [1.3, 3.4]
      opacity: 0.85
      fadesIn: 0.16
      colour: ['#171412', '#4a4440']
      scaledBy: { size: size, speed: size }
    - emits: smoke
      count: 14
      life: [0.7, 1.3]
      speed: [12, 18]
      drag: 3.5
      sizeM: [0.6, 2.2]
      opacity: 0.35
      colour: '#b8a88e'
      after: flatten
      scaledBy: { size: size, speed: size }

# At size 1 its ring is 4 m in radius.
plasma-burst:
  parameters: { size: 1 }
  fullWithinM: 160
  emitters:
    - { emits: flare, life: 0.2, sizeM: [5, 3], colour: '#40d8ff', scaledBy: { size: size } }
    - emits: light
      life: 0.5
      sizeM: 2.5
      opacity: 0.6
      colour: '#30b8ff'
      strength: 350
      reachM: 26
      scaledBy: { size: size }
    - { emits: ring, life: 0.4, sizeM: [0.6, 4], colour: '#70e8ff', scaledBy: { size: size } }
    - emits: glow
      count: 14
      life: [0.3, 0.7]
      speed: [3, 11]
      drag: 5
      gravity: -5
      sizeM: [0.7, 1.3]
      colour: ['#50e0ff', '#5030e0']
      scaledBy: { size: size, speed: size }
    - emits: spark
      count: 26
      life: [0.4, 1.1]
      speed: [6, 18]
      velocity: [0, 0, 5]
      gravity: 10
      sizeM: 0.04
      colour: ['#c0f8ff', '#3070ff']
      scaledBy: { speed: size }
    - emits: smoke
      count: 8
      life: [1, 2]
      speed: [2, 6]
      drag: 2.5
      gravity: -3
      sizeM: [0.8, 2.4]
      opacity: 0.45
      colour: '#56606e'
      scaledBy: { size: size }

# What a machine gives off as it is hurt and as it heats.
ailing:
  parameters: { smoke: 0, fire: 0, steam: 0 }
  fullWithinM: 80
  emitters:
    - emits: smoke
      lasts: until-stopped
      every: 0.08
      variance: 0.4
      life: [1, 2]
      speed: [0.1, 0.6]
      velocity: [0, 0, 2]
      sizeM: [0.22, 1.2]
      opacity: 0.55
      fadesIn: 0.1
      colour: ['#1c1917', '#5a5550']
      scaledBy: { count: smoke }
    - emits: glow
      lasts: until-stopped
      every: 0.035
      variance: 0.4
      life: [0.25, 0.55]
      radiusM: 0.22
      speed: [0.1, 0.6]
      velocity: [0, 0, 1.5]
      gravity: -5
      sizeM: [0.45, 0.14]
      fadesIn: 0.15
      colour: ['#ffa428', '#d02c06']
      scaledBy: { count: fire }
    - emits: smoke
      lasts: until-stopped
      every: 0.04
      life: [0.4, 0.8]
      radiusM: 0.3
      speed: [0.5, 2]
      velocity: [0, 0, 4]
      drag: 2
      sizeM: [0.12, 0.8]
      opacity: 0.4
      colour: '#f4f4f4'
      scaledBy: { count: steam }

wreck-fire:
  fullWithinM: 100
  emitters:
    - emits: smoke
      lasts: 14
      every: 0.16
      variance: 0.4
      life: [2.5, 4]
      speed: [0.1, 0.6]
      velocity: [0.7, 0.3, 3]
      sizeM: [0.5, 2.6]
      opacity: 0.55
      fadesIn: 0.1
      colour: ['#171412', '#5a5550']
    - emits: glow
      lasts: 8
      every: 0.04
      variance: 0.4
      life: [0.35, 0.8]
      radiusM: 0.55
      velocity: [0, 0, 1.4]
      gravity: -5
      sizeM: [0.8, 0.2]
      fadesIn: 0.15
      colour: ['#ffa428', '#c02406']

dust:
  parameters: { amount: 0 }
  fullWithinM: 40
  rangeM: 260
  emitters:
    - emits: smoke
      lasts: until-stopped
      every: 0.035
      variance: 0.5
      life: [0.6, 1.3]
      radiusM: 0.2
      speed: [0.2, 1.2]
      velocity: [0, 0, 0.9]
      drag: 1.5
      sizeM: [0.25, 1.3]
      opacity: 0.2
      fadesIn: 0.1
      scaledBy: { count: amount }

scooped:
  emitters:
    - { emits: ring, life: 0.25, follows: true, sizeM: [0.3, 1.2], opacity: 0.6, colour: '#ffd060' }
    - emits: flash
      count: 4
      life: [0.2, 0.45]
      follows: true
      speed: [1.5, 3]
      velocity: [0, 0, 2]
      sizeM: [0.3, 0.1]
      colour: '#ffd060'

# In the workshop.
welding:
  emitters:
    - { emits: flash, life: 0.14, sizeM: [0.7, 0.3], colour: '#bfe4ff' }
    - emits: spark
      count: 22
      life: [0.3, 0.8]
      speed: [1.5, 5]
      velocity: [0, 0, 1.5]
      gravity: 10
      sizeM: 0.009
      colour: ['#fff0b0', '#ff6a14']

# It follows a part that has come off.
falling:
  fullWithinM: 80
  emitters:
    - emits: smoke
      lasts: 1.3
      every: 0.04
      life: [0.5, 1]
      sizeM: [0.18, 0.7]
      opacity: 0.55
      colour: ['#1c1917', '#5a5550']
    - { emits: glow, lasts: 0.9, every: 0.03, life: 0.2, sizeM: [0.4, 0.1], colour: ['#ffa428', '#d02c06'] }

splinters:
  emitters:
    - emits: smoke
      count: 9
      life: [0.5, 1]
      speed: [2, 6]
      drag: 4
      sizeM: [0.5, 1.5]
      opacity: 0.5
      colour: '#c0a880'
    - emits: spark
      count: 22
      life: [0.5, 1]
      speed: [4, 9]
      velocity: [0, 0, 4]
      gravity: 15
      sizeM: 0.05
      colour: '#8a6438'

lifting:
  parameters: { share: 1 }
  emitters:
    - emits: spark
      count: 14
      life: [0.5, 1]
      radiusM: 3
      velocity: [0, 0, 14]
      sizeM: 0.04
      colour: '#70f0a0'
      scaledBy: { count: share, speed: share }
