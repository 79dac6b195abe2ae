muzzle:
  emitters:
    - { emits: flash, life: 0.07, sizeM: [0.05, 0.07], colour: '#ffcf8a' }
    - {
        emits: light,
        offset: [0, 0.9, 0],
        life: 0.11,
        sizeM: 0.02,
        colour: '#ffc27a',
        reachM: 12,
        strength: 7,
      }
    - {
        emits: smoke,
        count: 5,
        offset: [0, 0.35, 0],
        life: [0.8, 1.6],
        sizeM: [0.03, 0.22],
        speed: [0, 0.2],
        velocity: [0, 0.7, 0.15],
        drag: 2,
        opacity: 0.25,
      }

# A bullet in a wall, and in the caretaker.
chips:
  emitters:
    - {
        emits: spark,
        count: 8,
        offset: [0, -0.05, 0],
        life: [0.15, 0.4],
        sizeM: 0.005,
        speed: [1, 3],
        velocity: [0, -1.5, 0],
        gravity: 9,
        colour: ['#ffe2a8', '#ff7a2a'],
      }
    - {
        emits: smoke,
        count: 6,
        offset: [0, -0.1, 0],
        life: [0.9, 2],
        sizeM: [0.05, 0.35],
        speed: [0.1, 0.5],
        velocity: [0, -0.5, 0],
        drag: 2,
        gravity: 0.2,
        colour: '#d8d4c4',
        opacity: 0.5,
      }
ash:
  emitters:
    - {
        emits: smoke,
        count: 12,
        life: [1, 2.4],
        sizeM: [0.08, 0.5],
        speed: [0.3, 1.2],
        drag: 2.5,
        gravity: -0.2,
        colour: '#6a645c',
        opacity: 0.7,
      }
    - {
        emits: glow,
        count: 24,
        life: [0.6, 1.8],
        sizeM: [0.012, 0.004],
        speed: [0.4, 2],
        drag: 2,
        gravity: -0.4,
        colour: ['#ffb04a', '#b02a08'],
      }

sparks:
  emitters:
    - { emits: light, life: 0.25, sizeM: 0.1, colour: '#bcd8ff', reachM: 7, strength: 4 }
    - {
        emits: spark,
        lasts: 0.5,
        every: 0.08,
        variance: 0.8,
        count: 7,
        life: [0.4, 1],
        sizeM: 0.006,
        speed: [0.5, 2.5],
        gravity: 8,
        drag: 1,
        colour: ['#fff4d0', '#ff6a1a'],
      }
shards:
  emitters:
    - {
        emits: flash,
        count: 16,
        life: [0.5, 0.8],
        sizeM: 0.012,
        speed: [0.3, 1.6],
        gravity: 9,
        colour: '#cfe6e0',
        opacity: 0.6,
      }

# A door that is kicked, and one that bangs.
splinters:
  emitters:
    - {
        emits: smoke,
        count: 14,
        life: [0.4, 0.7],
        radiusM: 0.2,
        sizeM: 0.012,
        speed: [0.5, 2],
        velocity: [0, 1, 0],
        gravity: 9,
        colour: '#c9a46a',
      }
  next: plaster
plaster:
  emitters:
    - {
        emits: smoke,
        offset: [0, 0, 0.8],
        lasts: 0.5,
        every: 0.1,
        count: 2,
        radiusM: 0.35,
        life: [1.2, 2.4],
        sizeM: [0.08, 0.4],
        gravity: 0.7,
        drag: 1.2,
        fadesIn: 0.15,
        colour: '#d8d4c4',
        opacity: 0.22,
      }

collapse:
  emitters:
    - {
        emits: smoke,
        offset: [0, 1.8, 1.2],
        lasts: 1.6,
        every: 0.07,
        count: 1,
        radiusM: 0.9,
        life: [1.5, 3],
        sizeM: [0.15, 0.7],
        gravity: 0.9,
        drag: 1,
        fadesIn: 0.2,
        colour: '#d8d4c4',
        opacity: 0.25,
      }
    - {
        emits: smoke,
        offset: [0, 1.8, 1.4],
        lasts: 1.4,
        every: 0.03,
        count: 2,
        radiusM: 1,
        life: 0.8,
        sizeM: 0.012,
        gravity: 9,
        colour: '#f0ecdc',
      }
