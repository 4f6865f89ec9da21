# Each line is an entry that any GM can make, in the Logbook or with "keelson campaign".
name: The Dark Lamp
setUp:
  - { deed: new-chart, args: { blank: true, width: 1600, seed: 11 } }
  - { deed: set-region, args: { id: the-lamp-road, name: The Lamp Road, chance: 0 } }
  - { deed: set-good, args: { id: lamp-oil, name: Lamp Oil, price: 150 } }
  - deed: place
    args:
      place: Port Tallow
      x: 220
      y: 700
      region: the-lamp-road
      story: >-
        The great lamp at Candlemas has gone dark, and three ships have been lost on the rocks since. The harbour master
        has loaded Marigold with oil, and paid the party to carry it there and find out why.
  - deed: place
    args:
      place: Candlemas Light
      x: 640
      y: 440
      region: the-lamp-road
      story: >-
        The keeper is found locked in her own cellar. Wreckers put out the lamp, she says, and they take what they steal
        to a hollow moon. Sell her the oil, mend the ship if you need to, and go after them.
  - deed: place
    args:
      place: Wreckers' Hollow
      x: 1040
      y: 200
      region: the-lamp-road
      port: "no"
      hidden: "yes"
      story: >-
        Inside the moon lie three stripped hulls, and their crews, thin but alive. Their owners have posted 2,000 gp for
        them at Highmarket. There is no air to spare here, so do not linger.
  - deed: place
    args:
      place: Highmarket
      x: 1330
      y: 560
      region: the-lamp-road
      story: >-
        The lamp is lit and the lost crews are home. Enter the reward of 2,000 gp, and sell any prize from her card. Here
        the story ends and the chart is yours: beyond the Lamp Road, any day may bring a sail.
  - { deed: place, args: { place: Saltpan, x: 880, y: 880, yard: "no" } }
  - { deed: place, args: { place: Old Ember, x: 260, y: 150, size: d, region: deep-void } }
  - { deed: place, args: { place: Port Tallow, leadsTo: Candlemas Light } }
  - { deed: place, args: { place: Candlemas Light, leadsTo: Wreckers' Hollow } }
  - { deed: place, args: { place: Wreckers' Hollow, leadsTo: Highmarket } }
  - deed: add
    args:
      ship:
        keelson: 1
        system: astral
        name: Marigold
        armorClass: 15
        hitPoints: 250
        damageThreshold: 10
        speedFeet: 40
        crew: 10
        cargoTons: 14
        cost: 20000
        lengthFeet: 80
        beamFeet: 25
        proficiency: 3
        weapons: [{ id: ballista, count: 2 }]
        company:
          hands: deckhand
          members: [{ name: Wick, creature: helm-adept, post: helm }]
  - { deed: join, args: { character: { name: Hesper Vane, class: fighter, level: 5 }, post: captain } }
  - { deed: join, args: { character: { name: Pim Larkspur, class: rogue, level: 5 } } }
  - { deed: join, args: { character: { name: Brother Osk, class: cleric, level: 5 } } }
  - { deed: join, args: { character: { name: Ysolde Marr, class: wizard, level: 5 }, post: lookout } }
  - deed: ambush
    args:
      day: 2
      scenario:
        keelson: 1
        system: astral
        name: The Snuffer
        notes: >-
          A black ship slides out from behind a rock and grinds alongside, and two wreckers swing aboard for the oil.
          Give her a volley, cut them down, then cross the rail and take her.
        alongside: true
        loaded: true
        sides:
          - { id: party, players: true, captain: boarder }
          - { id: wreckers, captain: { id: boarder, auto: true } }
        characters:
          - { id: wrecker, name: Wrecker, creature: hook-boarder, count: 2, aboard: marigold, side: wreckers }
        battle:
          - {
              id: marigold,
              side: party,
              initiative: 20,
              ship: { name: Marigold, armorClass: 15, hitPoints: 250, speedFeet: 40, crew: 10 },
            }
          - id: snuffer
            side: wreckers
            initiative: 10
            cargo: { spices: 3, glassware: 2 }
            ship:
              name: Snuffer
              armorClass: 14
              hitPoints: 260
              damageThreshold: 10
              speedFeet: 40
              crew: 13
              cargoTons: 8
              cost: 15000
              lengthFeet: 70
              beamFeet: 20
              proficiency: 2
              weapons: [ballista]
              company:
                hands: void-reaver
                members:
                  - { name: Black Agnes, creature: corsair-captain, post: captain }
                  - { name: Soot, creature: helm-adept, post: helm }
                  - { name: Gaffer, creature: hook-boarder }
  - deed: ambush
    args:
      to: Wreckers' Hollow
      day: 3
      scenario:
        keelson: 1
        system: astral
        name: The False Light
        notes: >-
          A lamp burns ahead, where the chart shows none. It hangs from the masthead of the wreckers' flagship, and her
          ballista is run out. Sink her or take her, and the way to the Hollow is open.
        distance: close
        loaded: true
        sides: [{ id: wreckers, captain: { id: bold, auto: true } }]
        battle:
          - id: false-light
            name: False Light
            side: wreckers
            cargo: { wine: 4, cloth: 4 }
            ship:
              name: False Light
              armorClass: 15
              hitPoints: 250
              damageThreshold: 10
              speedFeet: 35
              crew: 14
              cargoTons: 20
              cost: 24000
              lengthFeet: 100
              beamFeet: 25
              proficiency: 3
              weapons: [ballista]
              company:
                hands: void-reaver
                members:
                  - { name: The Lampwright, creature: corsair-captain, post: captain }
                  - { name: Cinder, creature: helm-adept, post: helm }
opening:
  - { deed: money, args: { amount: 1500, currency: gp, note: The harbour master's fee. } }
  - { deed: stow, ship: marigold, args: { good: lamp-oil, tons: 6 } }
