id: gunnery-trial
group: school
order: 10
limitMinutes: 10
spares: 5
wingmen: false

flights:
  - { id: red, callsign: Red, seats: 4, aircraft: goshawk, at: [3600, 4700, 480], heading: 40 }

wings:
  - id: drone
    aircraft: dc2
    callsign: Old Ada
    paint: 1
    toughness: 0.3
    throttle: 0.3
    at: [3900, 5060, 490]
    heading: 40
    task:
      waypoints: [[5600, 7100, 500], [7700, 7000, 500], [7400, 4400, 500], [4200, 4700, 500]]
      loops: true
      speed: 52

objectives:
  - { id: shoot, victory: { destroyed: drone }, marks: [drone] }

triggers:
  - { id: greeting, delay: 2, do: [{ radio: trial.greeting }] }
  - { id: praise, when: { damaged: { of: drone, share: 0.3 } }, do: [{ radio: trial.praise }] }
