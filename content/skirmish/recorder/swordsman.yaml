id: swordsman
clips:
  - { move: strike, who: blade, prompt: 'Chop down with a sword in your right hand, once' }
  - { move: sweep, who: blade, prompt: 'Slash from right to left, once' }
  - { move: guard, who: blade, prompt: 'Get on guard now, shield on your left, and stay there' }
  - { move: rally, prompt: Cheer and shake your sword }
