# A solar panel burns out, and then smoulders.
burn-out:
  parameters: { size: 1 }
  emitters:
    - { emits: flash, life: 0.3, sizeM: [3.5, 1.5], colour: '#bfe3ff', scaledBy: { size: size } }
    - {
        emits: light,
        life: 0.45,
        sizeM: 2,
        opacity: 0.5,
        colour: '#cfe6ff',
        strength: 120,
        reachM: 14,
        update: flicker,
      }
    - emits: spark
      lasts: 0.5
      every: 0.12
      variance: 0.6
      count: 18
      life: [0.5, 1.2]
      speed: [1.5, 6]
      velocity: [0, 0, 3]
      gravity: 9.8
      drag: 0.6
      sizeM: [0.06, 0.025]
      colour: ['#ffb020', '#ff3a08']
      scaledBy: { count: size }
  next: smoulder

smoulder:
  emitters:
    - emits: smoke
      lasts: 5
      every: 0.14
      variance: 0.4
      life: [2, 3.5]
      speed: 0.15
      velocity: [0.25, 0, 0.9]
      sizeM: [0.2, 1.1]
      colour: ['#26221f', '#8b8782']
      opacity: 0.55
      fadesIn: 0.1
