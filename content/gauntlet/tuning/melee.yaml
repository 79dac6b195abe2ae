minutes: [5, 2, 10]
budgets: [3000, 6000, 10000]
mostBudget: 20000
respawnSeconds: 4
evacSeconds: 2.5
refitSeconds: 3
scrapSeconds: 45
creditSeconds: 15
aiSkill: 0.55
aiBanksAt: 900
