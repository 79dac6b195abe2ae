id: armada
order: 80
limitMinutes: 15
spares: 3

flights:
  - { id: red, callsign: Red, seats: 2, aircraft: i16, skill: 5, at: [4200, 6100, 900], heading: 90 }
  - { id: blue, callsign: Blue, seats: 2, aircraft: i16, skill: 5, at: [4100, 5900, 940], heading: 90 }

wings:
  - {
      id: guard,
      team: ally,
      aircraft: goshawk,
      callsign: Guard,
      size: 10,
      skill: 4,
      at: [4500, 6550, 850],
      heading: 90,
    }
  - {
      id: shield,
      team: ally,
      aircraft: gladiator,
      callsign: Shield,
      size: 9,
      skill: 4,
      at: [4500, 5600, 850],
      heading: 90,
    }
  - {
      id: club,
      team: ally,
      aircraft: fury,
      callsign: Tennis,
      size: 9,
      skill: 4,
      at: [4600, 6080, 760],
      heading: 90,
    }
  - { id: vipers, aircraft: cr32, callsign: Viper, size: 12, skill: 5, at: [7800, 6100, 850], heading: -90 }
  - { id: adders, aircraft: p11, callsign: Adder, size: 10, skill: 5, at: [7900, 6750, 900], heading: -90 }
  - { id: hyenas, aircraft: p26, callsign: Hyena, size: 10, skill: 5, at: [7900, 5450, 900], heading: -90 }
  - id: chairman
    aircraft: b10
    callsign: Chairman
    skill: 5
    toughness: 2.5
    when: { fired: break }
    delay: 4
    at: [7780, 6220, 350]
    task: { waypoints: [[7000, 7800, 600], [4500, 8500, 800], [1200, 10000, 900]], speed: 55 }
    do: [{ radio: armada.chairman }, { depart: guard }, { depart: shield }, { depart: club }]
  - id: secretaries
    aircraft: i16
    callsign: Secretary
    size: 2
    skill: 5
    when: { arrived: chairman }
    at: { from: chairman, distanceM: 200, bearing: 180, aboveM: 100 }
    task: { escort: chairman }

objectives:
  - id: break
    victory: { all: [{ cleared: vipers }, { cleared: adders }, { cleared: hyenas }] }
    marks: [vipers, adders, hyenas]
  - id: catch
    from: { arrived: chairman }
    victory: { destroyed: chairman }
    defeat: { finished: chairman }
    marks: [chairman]
  - { id: club-home, defeat: { destroyed: club }, marks: [club], bonus: true }

triggers:
  - { id: greeting, delay: 2, do: [{ radio: armada.greeting }] }
  - { id: turning, when: { destroyed: { of: vipers, count: 9 } }, do: [{ radio: armada.turning }] }
