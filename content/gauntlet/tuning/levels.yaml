worlds: [gorge, tussock, ice, delta, caldera]
levelsAWorld: 3
lengthM: [1500, 2000]
quietM: [170, 20]
budgets: [4800, 5500, 6200, 7200, 8000, 9000, 11000, 12000, 13500, 15500, 17500, 20000, 23000, 26000, 29000]
laterGrowth: 1000
mostBudget: 34000
hostileShare: 0.6
tolerance: 0.045
largestPiece: [0.2, 0.9]
spacingM: 70
cover: [1, 0.85, 0.7, 0.45, 0.3, 0.15]
padRadiusM: 9
