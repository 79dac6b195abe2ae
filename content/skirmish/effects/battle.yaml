# Dust from running feet. `strength` is 1 at a charge.
dust:
  parameters: { strength: 1 }
  emitters:
    - {
        emits: smoke,
        offset: [0, -0.3, 0.2],
        life: [0.6, 1.1],
        sizeM: [0.25, 0.95],
        speed: [0.2, 0.7],
        velocity: [0, -0.6, 0.6],
        drag: 2,
        colour: '#e6d3a8',
        opacity: 0.6,
        fadesIn: 0.15,
        scaledBy: { size: strength },
      }

hit:
  emitters:
    - { emits: flash, offset: [0, 0, 1.1], life: 0.12, sizeM: [0.5, 0.25], colour: '#fff0c0' }
    - {
        emits: spark,
        offset: [0, 0, 1.1],
        count: 4,
        life: [0.15, 0.35],
        speed: [3, 7],
        velocity: [0, 0, 2],
        gravity: 14,
        sizeM: 0.04,
        colour: ['#fff0b0', '#ff8a30'],
      }

# One who is thrown by a blow.
slam:
  emitters:
    - { emits: flare, offset: [0, 0, 1], life: 0.2, sizeM: [1.2, 0.6], colour: '#ffe8a8' }
    - {
        emits: spark,
        offset: [0, 0, 1],
        count: 8,
        life: [0.25, 0.5],
        speed: [5, 11],
        velocity: [0, 0, 3],
        gravity: 16,
        sizeM: 0.055,
        colour: ['#ffffff', '#ffa030'],
      }
    - {
        emits: smoke,
        offset: [0, 0, 0.3],
        count: 3,
        life: [0.5, 0.9],
        speed: [1.5, 3],
        drag: 3,
        sizeM: [0.4, 1.1],
        colour: '#e6d3a8',
        opacity: 0.5,
        after: flatten,
      }

death:
  parameters: { size: 1 }
  emitters:
    - {
        emits: smoke,
        delay: 0.3,
        offset: [0, 0, 0.25],
        count: 3,
        life: [0.5, 0.9],
        speed: [0.8, 1.8],
        drag: 3,
        sizeM: [0.3, 0.8],
        colour: '#d8c7a0',
        opacity: 0.45,
        after: flatten,
        scaledBy: { size: size },
      }

heal:
  emitters:
    - {
        emits: glow,
        offset: [0, 0, 0.7],
        count: 6,
        radiusM: 0.45,
        life: [0.6, 1],
        velocity: [0, 0, 1.7],
        sizeM: [0.14, 0.04],
        colour: '#7dffa0',
      }

# A spell that lands, in its caster's colour.
spell:
  emitters:
    - { emits: flare, offset: [0, 0, 1], life: 0.25, sizeM: [0.9, 0.4] }
    - {
        emits: glow,
        offset: [0, 0, 1],
        count: 6,
        life: [0.3, 0.6],
        speed: [2, 4],
        drag: 3,
        sizeM: [0.16, 0.03],
      }

ember:
  emitters:
    - { emits: glow, life: [0.2, 0.4], speed: [0.2, 0.8], sizeM: [0.22, 0.04], opacity: 0.8 }

# Areas. `radius` is in metres.
blast:
  parameters: { radius: 3 }
  emitters:
    - {
        emits: light,
        offset: [0, 0, 1],
        life: 0.35,
        sizeM: [0.9, 0.3],
        colour: '#ffb060',
        scaledBy: { size: radius },
      }
    - {
        emits: flame,
        offset: [0, 0, 0.6],
        count: 14,
        life: [0.35, 0.7],
        speed: [0.8, 2.6],
        velocity: [0, 0, 0.7],
        drag: 4,
        sizeM: [0.26, 0.14],
        colour: ['#ffd870', '#e0481a'],
        scaledBy: { size: radius, speed: radius },
      }
    - {
        emits: spark,
        offset: [0, 0, 0.6],
        count: 14,
        life: [0.4, 0.9],
        speed: [5, 12],
        velocity: [0, 0, 5],
        gravity: 16,
        sizeM: 0.05,
        colour: ['#fff0b0', '#ff6020'],
      }
    - {
        emits: smoke,
        delay: 0.15,
        offset: [0, 0, 0.9],
        count: 6,
        life: [1, 1.8],
        speed: [0.3, 0.8],
        velocity: [0, 0, 0.6],
        drag: 1.5,
        sizeM: [0.2, 0.5],
        colour: ['#4a423c', '#8d867c'],
        opacity: 0.55,
        fadesIn: 0.15,
        scaledBy: { size: radius, speed: radius },
      }

quake:
  parameters: { radius: 3 }
  emitters:
    - {
        emits: smoke,
        offset: [0, 0, 0.3],
        count: 18,
        life: [0.6, 1.1],
        speed: [2.4, 3.2],
        drag: 3,
        sizeM: [0.12, 0.34],
        colour: '#dcc79c',
        opacity: 0.55,
        after: flatten,
        scaledBy: { size: radius, speed: radius },
      }
    - {
        emits: smoke,
        offset: [0, 0, 0.3],
        count: 10,
        life: [0.5, 0.8],
        speed: [2, 5],
        velocity: [0, 0, 6],
        gravity: 20,
        sizeM: 0.14,
        colour: '#5a4a38',
      }

gust:
  parameters: { radius: 3 }
  emitters:
    - {
        emits: spark,
        offset: [0, 0, 1],
        count: 22,
        life: [0.3, 0.6],
        speed: [2.5, 4],
        drag: 3,
        sizeM: 0.05,
        colour: '#d8f6ff',
        after: flatten,
        scaledBy: { speed: radius },
      }
    - {
        emits: smoke,
        offset: [0, 0, 0.6],
        count: 8,
        life: [0.5, 0.9],
        speed: [2, 3],
        drag: 3,
        sizeM: [0.12, 0.3],
        colour: '#f0f8ff',
        opacity: 0.35,
        after: flatten,
        scaledBy: { size: radius, speed: radius },
      }

blessing:
  parameters: { radius: 3 }
  emitters:
    - {
        emits: glow,
        offset: [0, 0, 0.3],
        count: 22,
        life: [0.7, 1.3],
        speed: [1, 2.4],
        gravity: -5,
        drag: 2.5,
        sizeM: [0.17, 0.04],
        after: flatten,
        scaledBy: { speed: radius },
      }

# Someone is raised, joins or gains a level.
glory:
  emitters:
    - { emits: flare, offset: [0, 0, 1.4], life: 0.6, sizeM: [2.4, 0.8], colour: '#ffe9a0' }
    - {
        emits: spark,
        lasts: 0.6,
        every: 0.02,
        radiusM: 0.7,
        offset: [0, 0, 0.4],
        life: [0.5, 0.9],
        velocity: [0, 0, 6],
        sizeM: 0.05,
        colour: '#ffd860',
      }

# A soldier gathers strength for a manoeuvre.
resolve:
  emitters:
    - {
        emits: spark,
        count: 2,
        radiusM: 0.45,
        offset: [0, 0, 0.5],
        life: [0.3, 0.5],
        velocity: [0, 0, 4],
        sizeM: 0.035,
        colour: '#ffd860',
      }

burning:
  emitters:
    - {
        emits: flame,
        radiusM: 0.22,
        offset: [0, 0, 1],
        life: [0.35, 0.6],
        velocity: [0, 0, 1.8],
        sizeM: [0.36, 0.1],
        colour: ['#ffd060', '#e0481a'],
      }

# The fire of a beacon, or of a tower that is falling.
bonfire:
  parameters: { size: 1 }
  emitters:
    - {
        emits: flame,
        lasts: until-stopped,
        every: 0.05,
        variance: 0.5,
        radiusM: 0.35,
        life: [0.5, 0.9],
        velocity: [0.2, 0, 2.2],
        sizeM: [0.65, 0.2],
        colour: ['#ffd060', '#e0481a'],
        scaledBy: { size: size, speed: size },
      }
    - {
        emits: smoke,
        lasts: until-stopped,
        every: 0.25,
        variance: 0.5,
        offset: [0, 0, 1.2],
        life: [2, 3],
        velocity: [0.7, 0.2, 1.8],
        sizeM: [0.4, 1.5],
        colour: ['#4a423c', '#9a948a'],
        opacity: 0.4,
        fadesIn: 0.2,
        scaledBy: { size: size },
      }
