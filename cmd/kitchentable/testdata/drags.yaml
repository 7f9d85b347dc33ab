# Angler Turtle makes Ben attack, whatever his AI would like.
name: A land, a spell, an attack and a block
players:
  - {name: Ann, battlefield: [Serra Angel, Angler Turtle], hand: [Mountain, Lightning Bolt]}
  - {name: Ben, battlefield: [Kargan Dragonrider, Llanowar Elves]}
