keelson: 1
system: wildspace
name: Red Gannet
tons: 28
material: thin-wood
form: bird
maneuverability: C
helm: { id: major, slot: 5 }
crew: 12
ancestry: hadowzee
weapons:
  - grappling-ram
  - { id: medium-catapult, count: 2 }
  - { id: medium-jettison, turret: true }
  - heavy-ballista
notes: A raider crammed with boarders. It wants your ship in one piece.
