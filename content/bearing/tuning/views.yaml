holdSeconds: 9 # How long each view of the title screen or a bench is shown.
bench:
  showM: 400 # A player sees the benches within this distance.
  restSeconds: 40 # Sitting for this long earns the boost.
boost:
  minutes: 30 # On the player's clock.
  gain: 0.2 # It is added to the running cap.
