id: guides
clips:
  - { move: wave, prompt: Wave to someone a long way off, seconds: 4 }
  - { move: talk, prompt: 'Explain something, with your hands', seconds: 8 }
  - { move: stand, prompt: 'Wait for someone who is late', seconds: 10 }
