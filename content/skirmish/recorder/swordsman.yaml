id: swordsman
clips:
  - { move: strike, who: blade, prompt: 'Chop down with a sword in your right hand, once' }
  - { move: sweep, who: blade, prompt: 'Slash from right to left, once' }
  - { move: guard, who: blade, prompt: 'Stand on guard, with a shield on your left arm' }
  - { move: rally, prompt: Cheer and shake your sword }
