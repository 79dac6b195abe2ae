id: pikeman
clips:
  - { move: strike, who: pike, prompt: 'Thrust a pike forwards with your right hand, once', hitAtS: 0.35 }
  - { move: brace, who: pike, prompt: 'Crouch now with your pike level, and stay there' }
  - { move: walk, who: pike, prompt: March on the spot, seconds: 5 }
