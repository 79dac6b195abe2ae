evacSeconds: 1.5
levelMinutes: 20
skills: [0.25, 0.5, 0.72, 0.85, 0.95, 1]
allowance: 400
allowanceShare: 0.1
lavaDamage: 18
xpPerScrap: 0.033
xpPerLevel: 40
timeBonus: 15000
timeBonusMinutes: 90
paints: [hornet, racing-green, whitewash, midnight, orchid, sherbet, relic, gilded]
