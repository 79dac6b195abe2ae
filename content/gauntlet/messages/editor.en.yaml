gauntlet:
  editor:
    overlay:
      aims: What the enemies aim at
    trial:
      again: Drive it again
      evacuated: You reached the pad
      wrecked: Wrecked
      late: Out of time
