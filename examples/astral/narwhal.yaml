keelson: 1
system: astral
name: Narwhal
armorClass: 16
hitPoints: 320
damageThreshold: 15
speedFeet: 50
crew: 11
cargoTons: 18
cost: 31000
lengthFeet: 140
beamFeet: 30
proficiency: 3
form: fish
finish: metal
weapons:
  - { id: ballista, count: 2 }
  - { name: Tusk, kind: ram, bonus: 7, damage: 14d10, damageType: piercing }
notes: Iron-skinned, and built around forty feet of spike.
