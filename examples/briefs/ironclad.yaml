keelson: 1
system: arcane
name: Ironclad
notes: The best-armored hundred-tonner that can still turn, for a prince's purse.
tons: 100
helm: major
optimize:
  maximize: armorClass
  free: [material, modifications]
  limits:
    totalCost: { max: 400000 }
    maneuverability: { min: poor }
