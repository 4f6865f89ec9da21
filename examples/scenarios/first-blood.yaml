keelson: 1
system: wildspace
name: First Blood
notes: One privateer, one revenue cutter and nothing in between. A good first battle.
crewActions: true
morale: true
sides:
  - { id: party, players: true }
battle:
  - { id: kestrel, side: party, ship: ../wildspace/kestrel.yaml, at: [0, 3], facing: 0 }
  - { id: cutter, side: navy, ship: ../wildspace/cutter.yaml, at: [1, -4], facing: 3 }
