name: A shield lasts through several blows, and only for the turn
rule: "615.7"
players:
  - {name: A, battlefield: [2 Plains], hand: [2 Mending Hands]}
  - {name: B, battlefield: [3 Mountain], hand: [3 Lightning Bolt]}
script:
  - {by: A, cast: Mending Hands, targets: [A]}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
  - {by: A, cast: Mending Hands, targets: [A]}
  - {advance: upkeep}
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {resolve: all}
  - {expect: {player: A, life: 15}}
---
name: The shielded player chooses which attacker's damage is prevented
rule: "615.7"
players:
  - {name: A, battlefield: [Hypnotic Specter, Gifted Aetherborn, Hill Giant]}
  - {name: B, battlefield: [Plains], hand: [Mending Hands, Forest]}
script:
  - {by: B, order: [Hypnotic Specter, Gifted Aetherborn, Hill Giant]}
  - {by: A, attack: [[Hill Giant, B], [Hypnotic Specter, B], [Gifted Aetherborn, B]]}
  - {by: B, cast: Mending Hands, targets: [B]}
  - {advance: main2}
  - {expect: {player: A, life: 20}}
  - {expect: {player: B, life: 17, hand: [Forest]}}
---
name: A shield does not raise the lethal damage that a trampler must assign
rule: "702.19b"
players:
  - {name: A, battlefield: [Carnage Tyrant]}
  - {name: B, battlefield: [Grizzly Bears, Plains], hand: [Mending Hands]}
script:
  - {by: A, attack: [[Carnage Tyrant, B]]}
  - {by: B, block: [[Grizzly Bears, Carnage Tyrant]]}
  - {by: B, cast: Mending Hands, targets: [Grizzly Bears]}
  - {advance: main2}
  - {expect: {player: B, life: 15}}
  - {expect: {card: Grizzly Bears, damage: 0}}
---
name: Prevented damage has no deathtouch, gains no life and draws no cards
players:
  - {name: A, battlefield: [Gifted Aetherborn]}
  - {name: B, battlefield: [Illusory Ambusher, Plains], hand: [Mending Hands]}
script:
  - {by: A, attack: [[Gifted Aetherborn, B]]}
  - {by: B, block: [[Illusory Ambusher, Gifted Aetherborn]]}
  - {by: B, cast: Mending Hands, targets: [Illusory Ambusher]}
  - {advance: main2}
  - {expect: {player: A, life: 20}}
  - {expect: {player: B, hand: [], battlefield: [Illusory Ambusher, Plains]}}
---
name: A shield keeps a planeswalker's loyalty, and does nothing against loss of life
players:
  - {name: A, battlefield: [2 Plains, Jace Beleren, Mountain, 2 Swamp], hand: [2 Mending Hands, Shock, Night's Whisper]}
  - {name: B}
script:
  - {by: A, cast: Mending Hands, targets: [Jace Beleren]}
  - {by: A, cast: Mending Hands, targets: [A]}
  - {resolve: all}
  - {by: A, cast: Night's Whisper}
  - {by: A, cast: Shock, targets: [Jace Beleren]}
  - {resolve: all}
  - {expect: {card: Jace Beleren, counters: {loyalty: 3}}}
  - {expect: {player: A, life: 18}}
---
name: Protection does not stop what neither targets nor damages
rule: "702.16"
players:
  - {name: A, battlefield: [6 Swamp], hand: [Gnashing of Teeth, Fleshbag Marauder]}
  - {name: B, battlefield: [White Knight]}
script:
  - {by: A, cast: Gnashing of Teeth, mode: 2, targets: [B]}
  - {resolve: all}
  - {expect: {card: White Knight, pt: 1/1}}
  - {by: A, cast: Fleshbag Marauder}
  - {resolve: all}
  - {expect: {player: B, graveyard: [White Knight]}}
---
name: A black trampler assigns lethal damage to White Knight, and it is prevented
rule: "702.16e"
players:
  - {name: A, battlefield: [Warpath Ghoul, {card: Vow of Wildness, attached_to: Warpath Ghoul}]}
  - {name: B, battlefield: [White Knight]}
script:
  - {by: A, attack: [[Warpath Ghoul, B]]}
  - {by: B, block: [[White Knight, Warpath Ghoul]]}
  - {advance: main2}
  - {expect: {player: B, life: 16, battlefield: [White Knight]}}
---
name: Protection stops a black creature's trigger and its bite
players:
  - {name: A, battlefield: [4 Swamp, 2 Forest], hand: [Ravenous Chupacabra, Rabid Bite]}
  - {name: B, battlefield: [White Knight]}
script:
  - {by: A, cast: Ravenous Chupacabra}
  - {resolve: all}
  - {by: A, cast: Rabid Bite, targets: [Ravenous Chupacabra, White Knight]}
  - {resolve: all}
  - {expect: {card: White Knight, damage: 0, zone: battlefield}}
---
name: Exile instead of dying sets off no dies trigger, for a sacrifice too
rule: "614.6"
players:
  - {name: A, battlefield: [2 Mountain], hand: [Pinecone Strike]}
  - {name: B, battlefield: [Maalfeld Twins, Gavony Unhallowed, 2 Swamp], hand: [Supernatural Stamina, Village Rites]}
script:
  - {by: A, cast: Pinecone Strike, mode: 1, targets: [Maalfeld Twins]}
  - {by: B, cast: Supernatural Stamina, targets: [Maalfeld Twins]}
  - {resolve: all}
  - {by: B, cast: Village Rites, pay: [Maalfeld Twins]}
  - {expect: {stack: 1}}
  - {expect: {player: B, exile: [Maalfeld Twins]}}
---
name: Exile instead of dying holds though the damage was prevented, and ends with the turn
players:
  - {name: A, battlefield: [4 Mountain, 4 Swamp], hand: [2 Pinecone Strike, 2 Doom Blade]}
  - {name: B, battlefield: [Hill Giant, Ordinary Bear, Plains], hand: [Mending Hands]}
script:
  - {by: A, cast: Pinecone Strike, mode: 1, targets: [Hill Giant]}
  - {by: B, cast: Mending Hands, targets: [Hill Giant]}
  - {by: A, cast: Pinecone Strike, mode: 1, targets: [Ordinary Bear]}
  - {resolve: all}
  - {by: A, cast: Doom Blade, targets: [Hill Giant]}
  - {advance: upkeep}
  - {by: A, cast: Doom Blade, targets: [Ordinary Bear]}
  - {resolve: all}
  - {expect: {player: B, exile: [Hill Giant], graveyard: [Mending Hands, Ordinary Bear]}}
