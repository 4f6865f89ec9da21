keelson: 1
system: astral
name: Boarding Action
notes: Five heroes of level 5, a raider hard alongside, and something in her hold. Take her deck before she takes yours.
crewActions: true
morale: true
loaded: true
sides:
  - { id: party, players: true, captain: bold }
  - { id: raiders, captain: boarder }
battle:
  - { id: heron, side: party, ship: ../astral/heron.yaml, at: [0, 0] }
  - { id: grin, name: Cutlass Grin, side: raiders, ship: ../astral/cutlass-grin.yaml, at: [5, 0], crew: 12 }
characters:
  - { id: hook, name: Hook Boarder, creature: hook-boarder, count: 2, aboard: grin }
  - { id: eel, name: Lantern Eel, creature: lantern-eel, aboard: grin, deck: below }
  # Ready characters, as "keelson creature new CLASS --level 5" writes them.
  - id: brann
    aboard: heron
    creature:
      name: Brann
      type: fighter
      armorClass: 19
      hitPoints: 44
      hitDie: 10
      speedFeet: 30
      level: 5
      abilities: { str: 18, dex: 14, con: 14, int: 8, wis: 12, cha: 10 }
      saves: { str: 7, con: 5 }
      skills: { athletics: 7, intimidation: 3, perception: 4, vehicles: 5 }
      multiattack: [[longsword, longbow], [longsword, longbow]]
      actions:
        - { id: longsword, toHit: 7, damage: 1d8+4, type: slashing, reach: 5 }
        - { id: longbow, toHit: 5, damage: 1d8+2, type: piercing, range: 150, longRange: 600 }
        - { id: second-wind, takes: bonus-action, heal: 1d10+5, self: true, uses: 1, per: short-rest }
      traits:
        - name: Action Surge
          text: >-
            Takes a second action on a turn, once between rests.
            The GM plays it with "Give it the turn", allowing only the action, and counts its uses.
  - id: sefa
    aboard: heron
    creature:
      name: Sefa
      type: rogue
      armorClass: 16
      hitPoints: 38
      hitDie: 8
      speedFeet: 30
      level: 5
      abilities: { str: 8, dex: 18, con: 14, int: 14, wis: 12, cha: 10 }
      saves: { dex: 7, int: 5 }
      skills: { acrobatics: 7, deception: 3, investigation: 5, perception: 4, stealth: 7, vehicles: 7 }
      actions:
        - { id: rapier, toHit: 7, damage: 1d8+4, type: piercing, reach: 5 }
        - { id: shortbow, toHit: 7, damage: 1d6+4, type: piercing, range: 80, longRange: 320 }
        - {
            id: sneak-rapier,
            toHit: 7,
            damage: 1d8+4,
            type: piercing,
            plus: [{ damage: 3d6, type: piercing }],
            reach: 5,
            requires: "It has advantage, or an ally is beside the target.",
          }
        - {
            id: sneak-shortbow,
            toHit: 7,
            damage: 1d6+4,
            type: piercing,
            plus: [{ damage: 3d6, type: piercing }],
            range: 80,
            longRange: 320,
            requires: "It has advantage, or an ally is beside the target.",
          }
  - id: oriel
    aboard: heron
    creature:
      name: Oriel
      type: wizard
      armorClass: 15
      hitPoints: 32
      hitDie: 6
      speedFeet: 30
      level: 5
      abilities: { str: 8, dex: 14, con: 14, int: 18, wis: 12, cha: 10 }
      saves: { int: 7, wis: 4 }
      skills: { arcana: 7, history: 7, investigation: 7, vehicles: 5 }
      actions:
        - { id: dagger, toHit: 5, damage: 1d4+2, type: piercing, reach: 5, range: 20, longRange: 60 }
        - { id: fire-bolt, name: Fire Bolt, toHit: 7, damage: 2d10, type: fire, range: 120, spell: 0 }
        - {
            id: ray-of-frost,
            name: Ray of Frost,
            toHit: 7,
            damage: 2d8,
            type: cold,
            range: 60,
            spell: 0,
            text: Whoever it hits is 10 feet slower until the caster's next turn.,
          }
        - {
            id: magic-missile,
            name: Magic Missile,
            damage: 3d4+3,
            type: force,
            range: 120,
            spell: 1,
            upcast: 1d4+1,
            text: "Three darts that never miss. They may be shared among targets, at 1d4+1 each.",
          }
        - {
            id: thunderwave,
            name: Thunderwave,
            save: con,
            dc: 15,
            half: true,
            damage: 2d8,
            type: thunder,
            area: { cube: 15 },
            spell: 1,
            upcast: 1d8,
            text: Those who fail are also thrown 10 feet back.,
          }
        - {
            id: hold-person,
            name: Hold Person,
            save: wis,
            dc: 15,
            conditions: [{ id: paralyzed, until: saved, rounds: 10 }],
            range: 60,
            spell: 2,
            concentration: true,
            text: Humanoids only. Each higher slot adds a target.,
          }
        - {
            id: shatter,
            name: Shatter,
            save: con,
            dc: 15,
            half: true,
            damage: 3d8,
            type: thunder,
            range: 60,
            area: { sphere: 10 },
            spell: 2,
            upcast: 1d8,
            text: "Creatures of stone, crystal or metal save with disadvantage.",
          }
        - {
            id: fireball,
            name: Fireball,
            save: dex,
            dc: 15,
            half: true,
            damage: 8d6,
            type: fire,
            range: 150,
            area: { sphere: 20 },
            spell: 3,
            upcast: 1d6,
          }
        - {
            id: lightning-bolt,
            name: Lightning Bolt,
            save: dex,
            dc: 15,
            half: true,
            damage: 8d6,
            type: lightning,
            area: { line: 100 },
            spell: 3,
            upcast: 1d6,
          }
      spellSlots: [4, 3, 2]
      spellcasting: { modifier: 4 }
  - id: maud
    aboard: heron
    creature:
      name: Maud
      type: cleric
      armorClass: 17
      hitPoints: 38
      hitDie: 8
      speedFeet: 30
      level: 5
      abilities: { str: 14, dex: 12, con: 14, int: 8, wis: 18, cha: 10 }
      saves: { wis: 7, cha: 3 }
      skills: { insight: 7, medicine: 7, persuasion: 3, religion: 2 }
      actions:
        - { id: mace, toHit: 5, damage: 1d6+2, type: bludgeoning, reach: 5 }
        - {
            id: sacred-flame,
            name: Sacred Flame,
            save: dex,
            dc: 15,
            damage: 2d8,
            type: radiant,
            range: 60,
            spell: 0,
            text: Cover is no help against it.,
          }
        - {
            id: cure-wounds,
            name: Cure Wounds,
            heal: 1d8+4,
            reach: 5,
            spell: 1,
            upcast: 1d8,
            text: It does nothing for constructs or the undead.,
          }
        - {
            id: guiding-bolt,
            name: Guiding Bolt,
            toHit: 7,
            damage: 4d6,
            type: radiant,
            range: 120,
            spell: 1,
            upcast: 1d6,
            text: "After a hit, the next attack on the target has advantage, if it comes by the end of the caster's next turn.",
          }
        - {
            id: healing-word,
            name: Healing Word,
            takes: bonus-action,
            heal: 1d4+4,
            range: 60,
            spell: 1,
            upcast: 1d4,
            text: It does nothing for constructs or the undead.,
          }
        - {
            id: hold-person,
            name: Hold Person,
            save: wis,
            dc: 15,
            conditions: [{ id: paralyzed, until: saved, rounds: 10 }],
            range: 60,
            spell: 2,
            concentration: true,
            text: Humanoids only. Each higher slot adds a target.,
          }
        - {
            id: mass-healing-word,
            name: Mass Healing Word,
            takes: bonus-action,
            heal: 1d4+4,
            range: 60,
            targets: 6,
            spell: 3,
            upcast: 1d4,
            text: It does nothing for constructs or the undead.,
          }
      spellSlots: [4, 3, 2]
      spellcasting: { modifier: 4 }
  - id: kip
    aboard: heron
    creature:
      name: Kip
      type: ranger
      armorClass: 16
      hitPoints: 44
      hitDie: 10
      speedFeet: 30
      level: 5
      abilities: { str: 12, dex: 18, con: 14, int: 10, wis: 14, cha: 8 }
      saves: { str: 4, dex: 7 }
      skills: { athletics: 4, investigation: 3, perception: 5, stealth: 7, survival: 5 }
      multiattack: [[longbow, shortsword], [longbow, shortsword]]
      actions:
        - { id: longbow, toHit: 7, damage: 1d8+4, type: piercing, range: 150, longRange: 600 }
        - { id: shortsword, toHit: 7, damage: 1d6+4, type: piercing, reach: 5 }
        - {
            id: cure-wounds,
            name: Cure Wounds,
            heal: 1d8+2,
            reach: 5,
            spell: 1,
            upcast: 1d8,
            text: It does nothing for constructs or the undead.,
          }
      spellSlots: [4, 2]
      spellcasting: { modifier: 2 }
