# Each stage teaches one thing. None waits for its lesson to be learnt, so nobody can be stuck.
id: beacon-road
order: 1
map: beacon-road
limitMinutes: 45
respawnSeconds: 6
teams:
  - { id: blue, seats: 2, at: { x: 24, y: 20 }, heading: 80 }

regions:
  - { id: signpost, at: { x: 47, y: 24 }, radiusM: 11 }
  - { id: meadow, at: { x: 104, y: 28 }, radiusM: 19 }
  - { id: bridge, at: { x: 134, y: 47 }, radiusM: 9 }
  - { id: spring, at: { x: 111, y: 91 }, radiusM: 9, states: [refreshed] }
  - { id: ledge, at: { x: 80, y: 84 }, radiusM: 10 }
  - { id: vent, at: { x: 68, y: 79.5 }, radiusM: 2.5, states: [scalded] }
  - { id: glacis, at: { x: 52, y: 88 }, radiusM: 11 }

units:
  - { id: cage, class: cage, at: { x: 137, y: 88 }, interaction: unbar, isLocked: true }
  - { id: hild, class: berserker, at: { x: 131.5, y: 88 }, heading: 200, interaction: recruit, isLater: true }
  - {
      id: osric,
      class: pyromancer,
      at: { x: 142.5, y: 87 },
      heading: 170,
      interaction: recruit,
      isLater: true,
    }
  - { id: gate, class: gate, team: monsters, at: { x: 42, y: 110 }, heading: 180, isWatched: true }
  - { id: totem, class: totem, team: monsters, at: { x: 36, y: 100 }, isLater: true }
  - { id: shrine, class: beacon, at: { x: 49, y: 103 }, interaction: draw-blade, isLater: true }
  - {
      id: warlord,
      class: warlord,
      team: monsters,
      at: { x: 42, y: 133 },
      heading: 180,
      isWatched: true,
      isLater: true,
    }
  - { id: beacon, class: beacon, at: { x: 78, y: 136 }, interaction: light, isLocked: true }

spawners:
  - id: looters
    at: { x: 73, y: 22 }
    heading: 270
    leashM: 9
    isThereAtStart: true
    units: [{ class: raider, base: 5, perEnemy: 3 }]
  - id: rabble
    at: { x: 106, y: 28 }
    heading: 260
    leashM: 7
    units: [{ class: raider, base: 26, perEnemy: 22 }]
  - id: wolves
    at: { x: 135, y: 76 }
    heading: 180
    attacks: players
    units: [{ class: wolf, base: 6, perEnemy: 12 }]
  - id: jailers
    at: { x: 137, y: 82 }
    heading: 180
    leashM: 10
    units:
      - { class: brute, base: 1, perEnemy: 1 }
      - { class: shaman, base: 1 }
      - { class: raider, base: 10, perEnemy: 14 }
  - id: sleeper
    at: { x: 73, y: 85 }
    heading: 90
    attacks: players
    units: [{ class: earth-elemental, isOneOff: true }, { class: air-elemental, base: -1, perEnemy: 1 }]
  - id: gusts
    at: { x: 66, y: 86 }
    heading: 90
    attacks: players
    units: [{ class: air-elemental, base: 1, perEnemy: 1 }]
  - id: slingers
    at: { x: 41, y: 103 }
    heading: 160
    leashM: 9
    units:
      - { class: slinger, base: 8, perEnemy: 8 }
      - { class: sapper, base: 2 }
      - { class: raider, base: 8, perEnemy: 14 }
  - id: court
    at: { x: 42, y: 126 }
    heading: 180
    perHostilePlayer: emboldened
    units:
      - { class: brute, perEnemy: 2 }
      - { class: raider, base: 14, perEnemy: 20 }
  - id: last-stand
    at: { x: 66, y: 136 }
    heading: 270
    attacks: players
    units: [{ class: raider, base: 12, perEnemy: 18 }, { class: wolf, perEnemy: 5 }]

triggers:
  - id: set-out
    do:
      - say: road.set-out
      - objective: { key: follow-road, at: { x: 47, y: 24 }, teaches: move }
  - id: cart
    when: { any: [{ inside: signpost }, { dead: looters }] }
    do:
      - done: follow-road
      - say: road.cart
      - objective: { key: drive-off, at: { x: 73, y: 22 }, teaches: attack }

  - id: meadow
    needs: [cart]
    when: { dead: looters }
    do:
      - done: drive-off
      - spawn: rabble
      - say: road.meadow
      - objective: { key: charge-rabble, at: { x: 106, y: 28 }, teaches: charge }
  - id: first-charge
    needs: [meadow]
    when:
      { all: [{ inside: meadow }, { event: { name: manoeuvre, with: { category: charge, phase: finish } } }] }
    do: [{ say: road.first-charge }]

  - id: to-bridge
    needs: [meadow]
    when: { dead: rabble }
    do:
      - done: charge-rabble
      - reinforce: players
      - startAt: { team: blue, at: { x: 112, y: 30 } }
      - objective: { key: reach-bridge, at: { x: 135, y: 49 } }
  - id: howls
    needs: [to-bridge]
    when: { inside: bridge }
    do:
      - done: reach-bridge
      - say: road.howls
      - objective: { key: hold-bridge, at: { x: 135, y: 50 }, teaches: hold }
  - { id: wolves, needs: [howls], delay: 4, do: [{ spawn: wolves }] }

  - id: camp
    when: { dead: wolves }
    do:
      - done: hold-bridge
      - spawn: jailers
      - say: road.camp
      - objective: { key: beat-jailers, at: { x: 137, y: 82 }, teaches: ability }
  - id: keys
    when: { dead: jailers }
    do:
      - done: beat-jailers
      - unlock: cage
      - objective: { key: open-cage, at: { x: 137, y: 88 }, teaches: interact }
  - id: freed
    when: { used: cage }
    do:
      - done: open-cage
      - spawn: hild
      - spawn: osric
      - say: road.freed
      - objective: { key: recruit, at: { x: 137, y: 85 }, teaches: interact }

  - id: to-spring
    needs: [freed]
    when: { any: [{ all: [{ used: hild }, { used: osric }] }, { inside: spring }] }
    do:
      - done: recruit
      - objective: { key: reach-spring, at: { x: 111, y: 91 } }
  - id: rest
    needs: [to-spring]
    when: { inside: spring }
    do:
      - done: reach-spring
      - reinforce: players
      - startAt: { team: blue, at: { x: 111, y: 90 } }
      - say: road.spring
      - objective: { key: try-formation, teaches: formation }
      - objective: { key: reform, teaches: reform }
      - objective: { key: cross-ledge, at: { x: 80, y: 84 } }
  - id: formed
    needs: [rest]
    when:
      any:
        - event: { name: order, with: { type: formation } }
        - event: { name: order, with: { type: edit } }
        - inside: ledge
    do: [{ done: try-formation }]
  - id: reformed
    needs: [rest]
    when:
      { any: [{ event: { name: manoeuvre, with: { category: reform, phase: finish } } }, { inside: ledge }] }
    do: [{ done: reform }]

  - id: rockfall
    needs: [rest]
    when: { inside: ledge }
    do:
      - done: cross-ledge
      - fell: players
      - say: road.rockfall
      - objective: { key: get-up, teaches: revive }
  - id: risen
    needs: [rockfall]
    when: { any: [{ event: revived }, { event: respawned }] }
    do:
      - done: get-up
      - spawn: sleeper
      - say: road.sleeper
      - objective: { key: fall-back, teaches: retreat }
      - objective: { key: break-sleeper, at: { x: 76, y: 85 } }
  - id: fell-back
    needs: [risen]
    when:
      { any: [{ event: { name: manoeuvre, with: { category: retreat, phase: finish } } }, { dead: sleeper }] }
    do: [{ done: fall-back }]
  - id: gusts
    needs: [risen]
    when: { dead: sleeper }
    do: [{ spawn: gusts }, { say: road.gusts }]

  - id: keep
    when: { dead: gusts }
    do:
      - done: break-sleeper
      - reinforce: players
      - startAt: { team: blue, at: { x: 82, y: 86 } }
      - spawn: slingers
      - spawn: totem
      - objective: { key: advance-on-gate, at: { x: 40, y: 101 }, teaches: advance }
  - { id: under-fire, needs: [keep], when: { inside: glacis }, do: [{ say: road.under-fire }] }
  - id: at-gate
    when: { all: [{ dead: slingers }, { dead: totem }] }
    do:
      - done: advance-on-gate
      - spawn: shrine
      - say: road.shrine
      - objective: { key: break-gate, at: { x: 42, y: 106 }, teaches: attack }

  - id: breach
    needs: [at-gate]
    when: { dead: gate }
    do:
      - done: break-gate
      - reinforce: players
      - startAt: { team: blue, at: { x: 44, y: 96 } }
      - spawn: warlord
      - spawn: court
      - say: road.warlord
      - objective: { key: kill-warlord, at: { x: 42, y: 130 } }
  - id: cornered
    when: { healthBelow: { of: warlord, share: 0.5 } }
    do: [{ say: road.cornered }, { spawn: last-stand }]
  - id: summit
    when: { dead: warlord }
    do:
      - done: kill-warlord
      - unlock: beacon
      - say: road.summit
      - objective: { key: light-beacon, at: { x: 78, y: 136 }, teaches: interact }
  - id: lit
    when: { used: beacon }
    goal: true
    do: [{ done: light-beacon }, { win: { team: blue, reason: beacon-lit } }]
