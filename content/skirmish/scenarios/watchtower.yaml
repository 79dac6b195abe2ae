id: watchtower
order: 2
map: beacon-hill
limitMinutes: 10
respawnSeconds: 15
soldierSeconds: 8
teams:
  - { id: blue, seats: 4, at: { x: 75, y: 62 } }

units:
  - { id: tower, class: tower, team: blue, at: { x: 75, y: 70 }, isWatched: true }
  - { id: beacon, class: beacon, at: { x: 82, y: 71 }, interaction: light }

spawners:
  # The garrison fills in for missing players: 15 for one, and none for more.
  - id: garrison
    team: blue
    at: { x: 75, y: 78 }
    route: [{ x: 75, y: 76 }]
    leashM: 10
    units:
      - { class: militia, base: 18, perAlly: -9 }
      - { class: bowman, base: 12, perAlly: -6 }
  - id: relief
    team: blue
    at: { x: 75, y: 63 }
    leashM: 10
    units:
      - { class: militia, base: 16, perAlly: -8 }
      - { class: bowman, base: 8, perAlly: -4 }

  # The opening is 82 strong, and so 164 at the hardest.
  - id: van-north
    at: { x: 75, y: 130 }
    heading: 180
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: raider, base: 34 }
      - { class: slinger, base: 4 }
  - id: van-west
    at: { x: 14, y: 37 }
    heading: 60
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: raider, base: 20 }
      - { class: slinger, base: 2 }
  - id: van-east
    at: { x: 135, y: 38 }
    heading: 300
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: raider, base: 21 }
      - { class: brute, base: 1 }

  - id: pack
    at: { x: 14, y: 37 }
    heading: 60
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: wolf, base: 3, perEnemy: 17 }
  - id: mob
    at: { x: 75, y: 130 }
    heading: 180
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: shaman, base: 1 }
      - { class: raider, base: 16, perEnemy: 35 }
      - { class: slinger, base: 1, perEnemy: 6 }
  - id: wreckers
    at: { x: 135, y: 38 }
    heading: 300
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: brute, perEnemy: 2 }
      - { class: sapper, base: 3, perEnemy: 5 }
      - { class: raider, base: 3, perEnemy: 13 }
  - id: stones
    at: { x: 14, y: 37 }
    heading: 60
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: earth-elemental, perEnemy: 1 }
      - { class: raider, base: 3, perEnemy: 18 }
  - id: winds
    at: { x: 135, y: 38 }
    heading: 300
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: air-elemental, perEnemy: 2 }
      - { class: slinger, base: 1, perEnemy: 6 }
  - id: horde
    at: { x: 75, y: 130 }
    heading: 180
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: warlord, isOneOff: true }
      - { class: brute, perEnemy: 2 }
      - { class: shaman, base: 1 }
      - { class: raider, base: 16, perEnemy: 35 }
  - id: rival
    at: { x: 14, y: 37 }
    heading: 60
    attacks: tower
    perHostilePlayer: emboldened
    units:
      - { class: warlord, perEnemy: 0.5 }
      - { class: brute, perEnemy: 2 }
      - { class: shaman, perEnemy: 1 }
      - { class: sapper, perEnemy: 4 }

triggers:
  - id: dusk
    do:
      - say: watchtower.dusk
      - objective: { key: light-beacon, at: { x: 82, y: 71 }, teaches: interact }
      - countdown: { key: until-attack, seconds: 90 }
  - id: attack
    when: { any: [{ used: beacon }, { after: 90 }] }
    do:
      - done: light-beacon
      - say: watchtower.attack
      - objective: { key: keep-tower, at: { x: 75, y: 70 } }
      - countdown: { key: until-relief, seconds: 330 }
      - spawn: garrison
      - spawn: van-north
      - spawn: van-west
      - spawn: van-east
  - { id: wave-2, needs: [attack], delay: [36, 42], do: [{ say: watchtower.wolves }, { spawn: pack }] }
  - { id: wave-3, needs: [attack], delay: [56, 64], do: [{ say: watchtower.mob }, { spawn: mob }] }
  - { id: wave-4, needs: [attack], delay: [84, 92], do: [{ say: watchtower.sappers }, { spawn: wreckers }] }
  - { id: first-relief, needs: [attack], delay: 130, do: [{ spawn: relief }] }
  - { id: wave-5, needs: [attack], delay: [112, 120], do: [{ say: watchtower.earth }, { spawn: stones }] }
  - {
      id: wave-6,
      needs: [attack],
      delay: [150, 158],
      do: [{ say: watchtower.air }, { spawn: winds }, { spawn: pack }],
    }
  - id: wave-7
    needs: [attack]
    delay: [184, 194]
    do: [{ say: watchtower.pincer }, { spawn: mob }, { spawn: wreckers }]
  - { id: second-relief, needs: [attack], delay: 225, do: [{ spawn: relief }] }
  - { id: wave-8, needs: [attack], delay: [232, 240], do: [{ say: watchtower.warlord }, { spawn: horde }] }
  - id: wave-9
    needs: [attack]
    when: { difficulty: [normal, hard, hardest] }
    delay: [264, 274]
    do: [{ say: watchtower.last }, { spawn: stones }, { spawn: winds }, { spawn: wreckers }]
  - id: early-relief
    needs: [attack]
    when: { difficulty: [easy] }
    every: 70
    delay: 60
    do: [{ spawn: relief }]
  # Commanders who have earned their levels get more than larger numbers.
  - id: more-stones
    needs: [attack]
    when: { difficulty: [hard, hardest] }
    delay: [200, 210]
    do: [{ spawn: stones }]
  - id: rival
    needs: [attack]
    when: { difficulty: [hardest] }
    delay: [225, 235]
    do: [{ say: watchtower.rival }, { spawn: rival }]
  - { id: cracking, when: { healthBelow: { of: tower, share: 0.5 } }, do: [{ say: watchtower.cracking }] }
  - { id: crumbling, when: { healthBelow: { of: tower, share: 0.2 } }, do: [{ say: watchtower.crumbling }] }
  - { id: fallen, when: { dead: tower }, do: [{ win: { team: monsters, reason: tower-fell } }] }
  - id: held
    needs: [attack]
    delay: 330
    goal: true
    do: [{ done: keep-tower }, { win: { team: blue, reason: tower-held } }]
  # Relief comes only to a lone player, and nobody else is told of it.
  - {
      id: first-cheer,
      needs: [first-relief],
      when: { not: { dead: relief } },
      do: [{ say: watchtower.relief }],
    }
  - {
      id: second-cheer,
      needs: [second-relief],
      when: { not: { dead: relief } },
      do: [{ say: watchtower.relief }],
    }
