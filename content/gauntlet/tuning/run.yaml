evacSeconds: 1.5
levelMinutes: 20
skills: [0.25, 0.5, 0.7, 0.8, 0.86, 1]
allowance: 400
allowanceShare: 0.1
lavaDamage: 25
xpPerScrap: 0.015
xpPerLevel: 40
timeBonus: 15000
timeBonusMinutes: 90
paints: [hornet, racing-green, whitewash, midnight, orchid, sherbet, relic, gilded]
