keelson: 1
system: wildspace
name: First Blood
notes: One privateer, one heavy cutter and nothing in between. A good first battle.
crewActions: true
morale: true
sides:
  - { id: party, players: true }
battle:
  - { id: kestrel, side: party, ship: ../wildspace/kestrel.yaml, at: [0, 3], facing: 0 }
  - id: cutter
    side: navy
    at: [1, -4]
    facing: 3
    ship:
      name: Heavy Cutter
      tons: 28
      material: thick-wood
      maneuverability: B
      helm: { id: minor, slot: 8 }
      weapons: [{ id: medium-catapult, count: 3 }, medium-ballista]
