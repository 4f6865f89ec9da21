keelson: 1
system: wildspace
name: Kestrel Hunter
notes: A smaller ship, built to beat the Kestrel.
tons: 20
helm: { id: major, slot: 4 }
optimize:
  maximize: winRate
  rival: ../wildspace/kestrel.yaml
  free: [material, weapons]
  limits:
    weaponCost: { max: 4500 }
    hullCost: { max: 40000 }
