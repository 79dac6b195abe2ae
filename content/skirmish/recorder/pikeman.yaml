id: pikeman
clips:
  - { move: strike, who: pike, prompt: 'Thrust a pike forwards with your right hand, once', hitAtS: 0.35 }
  - { move: brace, who: pike, prompt: Crouch and hold your pike against a charge }
  - { move: walk, who: pike, prompt: March on the spot, seconds: 5 }
