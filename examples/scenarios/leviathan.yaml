keelson: 1
system: wildspace
name: Leviathan
notes: No ship at all, but a hungry thing the size of one.
crewActions: true
morale: true
sides:
  - { id: party, players: true }
asteroids: [[-2, -1], [2, -2]]
battle:
  - { id: kestrel, side: party, ship: ../wildspace/kestrel.yaml, at: [0, 3], facing: 0 }
characters:
  - id: leviathan
    side: the-deep
    at: [0, -4]
    size: gargantuan
    armorClass: 14
    hitPoints: 340
    speed: 4
    initiativeBonus: 1
    attack: { toHit: 11, damage: 16d12+10, range: 1 }
