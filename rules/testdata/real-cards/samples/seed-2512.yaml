# Cards of a random sample, each played as its text and rulings say. Model-written.
name: Energy Storm stops a Bolt
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Energy Storm]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Kukemssa Serpent attacks the planeswalker of a player with an Island
players:
  - {name: A, battlefield: [Kukemssa Serpent, Island]}
  - {name: B, battlefield: [Island, {card: Jace Beleren, counters: {loyalty: 6}}]}
script:
  - {by: A, attack: [[Kukemssa Serpent, Jace Beleren]]}
  - {advance: main2}
  - {expect: {card: Jace Beleren, counters: {loyalty: 2}}}
---
name: Kukemssa Serpent cannot attack the planeswalker of a player with no Island
players:
  - {name: A, battlefield: [Kukemssa Serpent, Island]}
  - {name: B, battlefield: [Jace Beleren]}
script:
  - {by: A, attack: [[Kukemssa Serpent, Jace Beleren]], refused: true}
---
name: Fieldmist Borderpost is cast the cheap way from exile after The Flux
step: draw
players:
  - {name: A, battlefield: [{card: The Flux, counters: {lore: 1}}, Island], library: [Fieldmist Borderpost]}
  - {name: B}
script:
  - {advance: main1}
  - {resolve: all}
  - {by: A, cast: Fieldmist Borderpost, alternative: true, pay: [Island]}
  - {resolve: all}
  - {expect: {card: Fieldmist Borderpost, zone: battlefield, tapped: true}}
---
name: Mayhem Patrol is blitzed from the library's top
players:
  - {name: A, battlefield: [Future Sight, 2 Mountain], library: [Mayhem Patrol]}
  - {name: B}
script:
  - {by: A, cast: Mayhem Patrol, for: blitz}
  - {resolve: all}
  - {expect: {card: Mayhem Patrol, has: [haste]}}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1, graveyard: [Mayhem Patrol]}}
---
name: Champions from Beyond pumps all eight attackers
players:
  - {name: A, battlefield: [Champions from Beyond, {card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}, {card: Grizzly Bears, as: c}, {card: Grizzly Bears, as: d}, {card: Grizzly Bears, as: e}, {card: Grizzly Bears, as: f}, {card: Grizzly Bears, as: g}, {card: Grizzly Bears, as: h}]}
  - {name: B, life: 100}
script:
  - {by: A, choose: []}
  - {by: A, attack: [[a, B], [b, B], [c, B], [d, B], [e, B], [f, B], [g, B], [h, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 52}}
  - {expect: {player: A, hand_size: 1}}
---
name: Cruel Grimnarch counts only the empty hand, with discards exiled
players:
  - {name: A, battlefield: [6 Swamp, Rest in Peace], hand: [Cruel Grimnarch]}
  - {name: B, hand: [Forest]}
  - {name: C}
script:
  - {by: A, cast: Cruel Grimnarch}
  - {resolve: all}
  - {expect: {player: A, life: 24}}
---
name: Cruel Grimnarch gains nothing when both opponents discard
players:
  - {name: A, battlefield: [6 Swamp], hand: [Cruel Grimnarch]}
  - {name: B, hand: [Forest]}
  - {name: C, hand: [Island]}
script:
  - {by: A, cast: Cruel Grimnarch}
  - {resolve: all}
  - {expect: {player: A, life: 20}}
---
name: Oketra's Last Mercy holds lands for one untap step, later ones too
players:
  - {name: A, life: 3, battlefield: [3 Plains], hand: [Oketra's Last Mercy, Azorius Guildgate]}
  - {name: B, battlefield: [{card: Forest, tapped: true}]}
script:
  - {by: A, cast: Oketra's Last Mercy}
  - {resolve: all}
  - {by: A, play: Azorius Guildgate}
  - {advance: main1, of: A}
  - {expect: {card: Azorius Guildgate, tapped: true}}
  - {expect: {card: Forest, tapped: false}}
  - {expect: {player: A, life: 20}}
  - {advance: main1, of: A}
  - {expect: {card: Azorius Guildgate, tapped: false}}
---
name: Red Sun's Twilight copies a token and skips what survives
players:
  - {name: A, battlefield: [7 Mountain], hand: [Red Sun's Twilight]}
  - {name: B, battlefield: [{token: Treasure}, Darksteel Relic, Ornithopter]}
script:
  - {by: A, cast: Red Sun's Twilight, x: 5, targets: [Treasure, Darksteel Relic, Ornithopter]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [7 Mountain, Treasure, Thopter]}}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, battlefield: [7 Mountain]}}
---
name: Red Sun's Twilight copies what a Sculpting Steel was
players:
  - {name: A, battlefield: [7 Mountain, 3 Island], hand: [Red Sun's Twilight, Sculpting Steel]}
  - {name: B, battlefield: [Ornithopter]}
script:
  - {by: A, activate: Island}
  - {by: A, activate: Island}
  - {by: A, activate: Island}
  - {by: A, cast: Sculpting Steel}
  - {resolve: all}
  - {by: A, may: false}
  - {by: A, cast: Red Sun's Twilight, x: 5, targets: [Sculpting Steel]}
  - {resolve: all}
  - {expect: {player: A, count: {Thopter: 1}}}
---
name: Flash of Insight flashed back for two
players:
  - {name: A, battlefield: [2 Island], graveyard: [Flash of Insight, Opt, Counterspell], library: [Forest, Swamp, Mountain]}
  - {name: B}
script:
  - {by: A, cast: Flash of Insight, x: 3, refused: true}
  - {by: A, choose: [Swamp]}
  - {by: A, cast: Flash of Insight, x: 2, pay: [Opt, Counterspell]}
  - {resolve: all}
  - {expect: {player: A, hand: [Swamp], library_top: [Mountain], graveyard: []}}
---
name: Draconic Intervention exiles what it kills
players:
  - {name: A, battlefield: [4 Mountain, Dragon Whelp], hand: [Draconic Intervention], graveyard: [Divination]}
  - {name: B, battlefield: [Hill Giant, Serra Angel]}
script:
  - {by: A, cast: Draconic Intervention, pay: [Divination]}
  - {resolve: all}
  - {expect: {player: B, exile: [Hill Giant]}}
  - {expect: {card: Serra Angel, damage: 3}}
  - {expect: {card: Dragon Whelp, damage: 0}}
  - {expect: {card: Draconic Intervention, zone: exile}}
---
name: Disciple of Bolas counts counters on the creature it ate
players:
  - {name: A, battlefield: [4 Swamp, {card: Grizzly Bears, counters: {"+1/+1": 2}}], hand: [Disciple of Bolas]}
  - {name: B}
script:
  - {by: A, cast: Disciple of Bolas}
  - {resolve: all}
  - {expect: {player: A, life: 24, hand_size: 4}}
---
name: Agrus Kos with Delney suspects and then exiles
players:
  - {name: A, battlefield: [2 Mountain, 2 Plains, "Delney, Streetwise Lookout"], hand: ["Agrus Kos, Spirit of Justice"]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: "Agrus Kos, Spirit of Justice"}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: exile}}
---
name: Delney doubles a death trigger in a sweep that kills both
players:
  - {name: A, battlefield: [4 Plains, "Delney, Streetwise Lookout", Conclave Mentor], hand: [Wrath of God]}
  - {name: B}
script:
  - {by: A, cast: Wrath of God}
  - {resolve: all}
  - {expect: {player: A, life: 24}}
---
name: Cloud doubles Skullclamp as he dies
players:
  - {name: A, battlefield: ["Cloud, Midgar Mercenary", Skullclamp, Plains]}
  - {name: B}
script:
  - {by: A, activate: Skullclamp, targets: ["Cloud, Midgar Mercenary"]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 4}}
---
name: Anzrag's Rampage counts an earlier Treasure
players:
  - {name: A, battlefield: [4 Mountain, {token: Treasure}], hand: [Anzrag's Rampage], library: [Forest, Hill Giant, Island]}
  - {name: B, battlefield: [Sol Ring]}
script:
  - {by: A, cast: Anzrag's Rampage}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield, has: [haste]}}
  - {expect: {player: A, exile: [Forest]}}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: hand}}
---
name: Ashling blows up on the third time
players:
  - {name: A, battlefield: [6 Mountain, Ashling the Pilgrim]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, activate: Ashling the Pilgrim}
  - {by: A, activate: Ashling the Pilgrim}
  - {by: A, activate: Ashling the Pilgrim}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {card: Serra Angel, damage: 3}}
---
name: South Pole Voyager draws on the second time though it has died
players:
  - {name: A, battlefield: [4 Plains, South Pole Voyager], hand: [Join the Ranks]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Join the Ranks}
  - {resolve: 2}
  - {by: B, cast: Shock, targets: [South Pole Voyager]}
  - {resolve: all}
  - {expect: {player: A, life: 22, hand_size: 1}}
---
name: Redcap Melee costs no land when damage is prevented
players:
  - {name: A, battlefield: [Mountain], hand: [Redcap Melee]}
  - {name: B, battlefield: [{card: Grizzly Bears, counters: {shield: 1}}]}
script:
  - {by: A, cast: Redcap Melee, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Mountain]}}
---
name: Curator's Ward draws when both leave together
players:
  - {name: A, battlefield: [Sol Ring, {card: Curator's Ward, attached_to: Sol Ring}, 6 Plains], hand: [Akroma's Vengeance]}
  - {name: B}
script:
  - {by: A, cast: Akroma's Vengeance}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Curator's Ward remembers a land made an artifact
players:
  - {name: A, battlefield: [Forest, {card: Curator's Ward, attached_to: Forest}, Liquimetal Coating, 2 Island], hand: [Boomerang]}
  - {name: B}
script:
  - {by: A, activate: Liquimetal Coating, targets: [Forest]}
  - {resolve: all}
  - {by: A, cast: Boomerang, targets: [Forest]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: Lay Down Arms gives life to the thief
players:
  - {name: A, battlefield: [2 Plains, Grizzly Bears], hand: [Lay Down Arms]}
  - {name: B, battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
script:
  - {by: A, cast: Lay Down Arms, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 23}}
---
name: Ethereal Forager returns a delved card
players:
  - {name: A, battlefield: [5 Island, Fervor], hand: [Ethereal Forager], graveyard: [Opt]}
  - {name: B}
script:
  - {by: A, cast: Ethereal Forager, pay: [Opt]}
  - {resolve: all}
  - {by: A, attack: [[Ethereal Forager, B]]}
  - {resolve: all}
  - {expect: {card: Opt, zone: hand}}
---
name: Jace loots once for each player hit
players:
  - {name: A, battlefield: ["Jace, Cunning Castaway", Grizzly Bears, Hill Giant, Serra Angel]}
  - {name: B}
  - {name: C}
script:
  - {by: A, activate: "Jace, Cunning Castaway"}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B], [Serra Angel, C]]}
  - {advance: main2}
  - {expect: {player: A, library_size: 18}}
---
name: Jace's copies come with three loyalty
players:
  - {name: A, battlefield: [{card: "Jace, Cunning Castaway", counters: {loyalty: 5}}]}
  - {name: B}
script:
  - {by: A, activate: "Jace, Cunning Castaway", ability: 3}
  - {resolve: all}
  - {expect: {player: A, count: {Jace: 2}}}
  - {expect: {card: Jace, counters: {loyalty: 3}}}
---
name: Morlun with Conclave Mentor deals only X
players:
  - {name: A, battlefield: [4 Swamp, Conclave Mentor, Angel of Vitality], hand: ["Morlun, Devourer of Spiders"]}
  - {name: B}
script:
  - {by: A, cast: "Morlun, Devourer of Spiders", x: 2}
  - {resolve: all}
  - {expect: {card: "Morlun, Devourer of Spiders", pt: 5/4}}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, life: 23}}
---
name: Obscuring Aether cheapens a morph and hides
players:
  - {name: A, battlefield: [4 Forest, Obscuring Aether], hand: [Mistfire Weaver]}
  - {name: B}
script:
  - {by: A, cast: Mistfire Weaver, for: morph}
  - {resolve: all}
  - {by: A, activate: Obscuring Aether}
  - {resolve: all}
  - {expect: {card: Obscuring Aether, pt: 2/2, face: down, is_not: [Enchantment]}}
---
name: Dokuchi Silencer sneaks in at a planeswalker
players:
  - {name: A, battlefield: [2 Swamp, Grizzly Bears], hand: [Dokuchi Silencer]}
  - {name: B, battlefield: [Jace Beleren]}
script:
  - {by: A, attack: [[Grizzly Bears, Jace Beleren]]}
  - {advance: blockers}
  - {by: A, activate: Dokuchi Silencer, pay: [Grizzly Bears]}
  - {advance: main2}
  - {expect: {card: Jace Beleren, counters: {loyalty: 1}}}
---
name: Wrexial casts and exiles a sorcery
players:
  - {name: A, battlefield: ["Wrexial, the Risen Deep"]}
  - {name: B, graveyard: [Divination]}
script:
  - {by: A, attack: [["Wrexial, the Risen Deep", B]]}
  - {advance: main2}
  - {expect: {player: A, hand_size: 2}}
  - {expect: {player: B, exile: [Divination]}}
---
name: Archfiend of Despair counts each opponent apart
players:
  - {name: A, battlefield: [Archfiend of Despair, 2 Mountain], hand: [Shock, Lightning Bolt]}
  - {name: B}
  - {name: C}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [C]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
  - {expect: {player: C, life: 14}}
---
name: Altar of the Goyf counts both graveyards
players:
  - {name: A, battlefield: [Altar of the Goyf, Grizzly Bears], graveyard: [Opt]}
  - {name: B, graveyard: [Ornithopter, Shock]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
---
name: Beacon of Destiny takes a Shock
players:
  - {name: A, battlefield: [Mountain], hand: [Shock]}
  - {name: B, battlefield: [Beacon of Destiny]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, choose: [Shock]}
  - {by: B, activate: Beacon of Destiny}
  - {resolve: all}
  - {expect: {card: Beacon of Destiny, damage: 2}}
  - {expect: {player: B, life: 20}}
---
name: Devouring Hellion and Baloth Prime feed Pyre-Sledge Arsonist
players:
  - {name: A, battlefield: [9 Mountain, Pyre-Sledge Arsonist, Grizzly Bears, Jace Beleren, {card: Baloth Prime, tapped: true, counters: {stun: 2}}], hand: [Devouring Hellion]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears, Jace Beleren]}
  - {by: A, cast: Devouring Hellion}
  - {resolve: all}
  - {expect: {card: Devouring Hellion, pt: 6/6}}
  - {by: A, activate: Baloth Prime, pay: [Mountain]}
  - {resolve: all}
  - {expect: {card: Baloth Prime, tapped: true, counters: {stun: 1}}}
  - {by: A, activate: Pyre-Sledge Arsonist, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: Cactus Preserve takes the commander's size
variant: commander
players:
  - {name: A, battlefield: [Cactus Preserve, 3 Forest], command: ["Aesi, Tyrant of Gyre Strait"]}
  - {name: B}
script:
  - {by: A, activate: Cactus Preserve, ability: 2}
  - {resolve: all}
  - {expect: {card: Cactus Preserve, pt: 6/6, is: [Land, Desert, Plant, green]}}
---
name: Gravelgill Axeshark returns to its owner
players:
  - {name: A, battlefield: [Gravelgill Axeshark, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [{card: Control Magic, attached_to: Gravelgill Axeshark}]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Gravelgill Axeshark]}
  - {resolve: all}
  - {expect: {card: Gravelgill Axeshark, controller: A, pt: 2/2}}
---
name: Kin-Tree Invocation fixes its size once
players:
  - {name: A, battlefield: [Swamp, Forest, Traproot Kami], hand: [Kin-Tree Invocation, Bayou], graveyard: [Forest]}
  - {name: B, battlefield: [2 Forest]}
script:
  - {by: A, cast: Kin-Tree Invocation}
  - {resolve: all}
  - {by: A, play: Bayou}
  - {expect: {card: Spirit Warrior, pt: 3/3}}
  - {expect: {card: Traproot Kami, pt: 0/4}}
---
name: Ill-Timed Explosion uses the dearer discard
players:
  - {name: A, battlefield: [2 Island, 2 Mountain], hand: [Ill-Timed Explosion], library: [Divination, Opt]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Ill-Timed Explosion}
  - {resolve: all}
  - {expect: {card: Serra Angel, damage: 3}}
---
name: Propaganda does not guard a planeswalker
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Propaganda, Jace Beleren]}
script:
  - {by: A, attack: [[Grizzly Bears, B]], refused: true}
  - {by: A, attack: [[Grizzly Bears, Jace Beleren]]}
---
name: Argothian Wurm lets each player give up a land
players:
  - {name: A, battlefield: [4 Forest], hand: [Argothian Wurm]}
  - {name: B, battlefield: [Island]}
  - {name: C, battlefield: [Swamp]}
script:
  - {by: A, may: false}
  - {by: C, may: false}
  - {by: A, cast: Argothian Wurm}
  - {resolve: all}
  - {expect: {card: Argothian Wurm, zone: library}}
  - {expect: {card: Island, zone: graveyard}}
---
name: Djinn of the Fountain comes back
players:
  - {name: A, battlefield: [Djinn of the Fountain, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {by: A, option: 2}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {card: Djinn of the Fountain, zone: exile}}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Djinn of the Fountain, zone: battlefield}}
---
name: Sightless Brawler's host cannot attack alone
players:
  - {name: A, battlefield: [5 Plains, Grizzly Bears], hand: [Sightless Brawler]}
  - {name: B}
script:
  - {by: A, cast: Sightless Brawler, for: bestow, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/4}}
  - {by: A, attack: [[Grizzly Bears, B]], refused: true}
---
name: Reaper of Night looks at the hand of a planeswalker's controller
players:
  - {name: A, battlefield: [Reaper of Night]}
  - {name: B, battlefield: [Jace Beleren], hand: [3 Forest]}
  - {name: C}
script:
  - {by: A, attack: [[Reaper of Night, Jace Beleren]]}
  - {resolve: all}
  - {expect: {card: Reaper of Night, lacks: [flying]}}
---
name: Resounding Thunder's cycling trigger deals six with nothing in the way
players:
  - {name: A, battlefield: [6 Mountain, Swamp, Forest], hand: [Resounding Thunder]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, activate: Resounding Thunder}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: Polymorphous Rush with two targets copies a hexproof creature
players:
  - {name: A, battlefield: [5 Island, Grizzly Bears, Hill Giant], hand: [Polymorphous Rush]}
  - {name: B, battlefield: [Carnage Tyrant]}
script:
  - {by: A, choose: [Carnage Tyrant]}
  - {by: A, cast: Polymorphous Rush, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, pt: 7/6}}
  - {expect: {card: Grizzly Bears, pt: 7/6}}
---
name: Ethereal Forager finds the delved card after dying
players:
  - {name: A, battlefield: [5 Island, Fervor], hand: [Ethereal Forager], graveyard: [Opt]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Ethereal Forager, pay: [Opt]}
  - {resolve: all}
  - {by: A, attack: [[Ethereal Forager, B]]}
  - {by: B, cast: Lightning Bolt, targets: [Ethereal Forager]}
  - {resolve: all}
  - {expect: {card: Opt, zone: hand}}
---
name: Kuldotha Flamefiend divides four
players:
  - {name: A, battlefield: [6 Mountain, Ornithopter], hand: [Kuldotha Flamefiend]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Kuldotha Flamefiend}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
---
name: Rhox sends its damage past a blocker to a planeswalker
players:
  - {name: A, battlefield: [Rhox]}
  - {name: B, battlefield: [Grizzly Bears, {card: Jace Beleren, counters: {loyalty: 7}}]}
script:
  - {by: A, attack: [[Rhox, Jace Beleren]]}
  - {by: B, block: [[Grizzly Bears, Rhox]]}
  - {advance: main2}
  - {expect: {card: Jace Beleren, counters: {loyalty: 2}}}
---
name: Quicksmith Spy's gift ends when it leaves
players:
  - {name: A, battlefield: [4 Island, Ornithopter], hand: [Quicksmith Spy]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Quicksmith Spy}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [Quicksmith Spy]}
  - {resolve: all}
  - {by: A, activate: Ornithopter, refused: true}
---
name: Seedtime counts a countered blue spell
players:
  - {name: A, battlefield: [2 Forest], hand: [Seedtime]}
  - {name: B, battlefield: [Island], hand: [Unsummon, Opt]}
script:
  - {by: B, choose: []}
  - {by: B, cast: Opt}
  - {resolve: all}
  - {by: A, cast: Seedtime}
  - {resolve: all}
  - {advance: upkeep}
  - {expect: {active: A}}
---
name: Charitable Levy pays off on the third spell
players:
  - {name: A, battlefield: [2 Mountain], hand: [Shock]}
  - {name: B, battlefield: [{card: Charitable Levy, counters: {collection: 2}}]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 1, battlefield: [Plains]}}
---
name: Uchbenbak returns and is then exiled
players:
  - {name: A, battlefield: [5 Swamp, 4 Island], graveyard: ["Uchbenbak, the Great Mistake", 7 Forest]}
  - {name: B, battlefield: [3 Swamp], hand: [Murder]}
script:
  - {by: A, activate: "Uchbenbak, the Great Mistake"}
  - {resolve: all}
  - {by: B, cast: Murder, targets: ["Uchbenbak, the Great Mistake"]}
  - {resolve: all}
  - {expect: {card: "Uchbenbak, the Great Mistake", zone: exile}}
---
name: Ascendant Spirit climbs all three steps
players:
  - {name: A, battlefield: [9 Snow-Covered Island, Ascendant Spirit]}
  - {name: B}
script:
  - {by: A, activate: Ascendant Spirit}
  - {resolve: all}
  - {by: A, activate: Ascendant Spirit, ability: 2}
  - {resolve: all}
  - {by: A, activate: Ascendant Spirit, ability: 3}
  - {resolve: all}
  - {expect: {card: Ascendant Spirit, pt: 6/6, has: [flying]}}
---
name: Harper Recruiter takes two party members
players:
  - {name: A, battlefield: [Harper Recruiter], library: [Changeling Outcast, Lumengrid Warden, Forest, Island]}
  - {name: B}
script:
  - {by: A, attack: [[Harper Recruiter, B]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Crypt Ghast and Metalworker pay for spells
players:
  - {name: A, battlefield: [Crypt Ghast, Swamp, Metalworker], hand: [Triplicate Titan, 3 Ornithopter]}
  - {name: B}
script:
  - {by: A, choose: [Triplicate Titan, Ornithopter, Ornithopter, Ornithopter]}
  - {by: A, activate: Metalworker}
  - {by: A, cast: Triplicate Titan}
  - {resolve: all}
  - {expect: {card: Triplicate Titan, zone: battlefield}}
---
name: Gideon takes no damage once animated
players:
  - {name: A, battlefield: ["Gideon, Ally of Zendikar"]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, activate: "Gideon, Ally of Zendikar"}
  - {resolve: all}
  - {by: B, cast: Shock, targets: ["Gideon, Ally of Zendikar"]}
  - {resolve: all}
  - {expect: {card: "Gideon, Ally of Zendikar", pt: 5/5, counters: {loyalty: 5}}}
---
name: Cavalier of Gales shuffles itself back
players:
  - {name: A, battlefield: [Cavalier of Gales]}
  - {name: B, battlefield: [3 Swamp], hand: [Murder]}
script:
  - {by: A, choose: []}
  - {by: B, cast: Murder, targets: [Cavalier of Gales]}
  - {resolve: all}
  - {expect: {card: Cavalier of Gales, zone: library}}
---
name: Aloe Alchemist pumps when plotted
players:
  - {name: A, battlefield: [2 Forest, Grizzly Bears], hand: [Aloe Alchemist]}
  - {name: B}
script:
  - {by: A, plot: Aloe Alchemist}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/4}}
---
name: Wakening Sun's Avatar brought back by Obzedat's Aid destroys nothing
players:
  - {name: A, battlefield: [4 Plains, Swamp, Grizzly Bears], hand: [Obzedat's Aid], graveyard: [Wakening Sun's Avatar]}
  - {name: B}
script:
  - {by: A, cast: Obzedat's Aid, targets: [Wakening Sun's Avatar]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Dark Depths emptied by Hexmage makes the Avatar
players:
  - {name: A, battlefield: [{card: Dark Depths, counters: {ice: 10}}, Vampire Hexmage]}
  - {name: B}
script:
  - {by: A, activate: Vampire Hexmage, targets: [Dark Depths]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Avatar]}}
---
name: Oketra's Last Mercy does not hold a land given away
players:
  - {name: A, battlefield: [3 Plains, 3 Island, {card: Forest, tapped: true}], hand: [Oketra's Last Mercy, Donate]}
  - {name: B}
script:
  - {by: A, cast: Oketra's Last Mercy}
  - {resolve: all}
  - {by: A, cast: Donate, targets: [B, Forest]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {expect: {card: Forest, tapped: false}}
---
name: Jace's Illusion is sacrificed to a spell but not an ability
players:
  - {name: A, battlefield: ["Jace, Cunning Castaway"]}
  - {name: B, battlefield: [Prodigal Sorcerer, Forest], hand: [Giant Growth]}
script:
  - {by: A, activate: "Jace, Cunning Castaway", ability: 2}
  - {resolve: all}
  - {by: B, activate: Prodigal Sorcerer, targets: [Illusion]}
  - {resolve: all}
  - {expect: {player: A, count: {Illusion: 1}}}
  - {by: B, cast: Giant Growth, targets: [Illusion]}
  - {resolve: all}
  - {expect: {player: A, count: {Illusion: 0}}}
---
name: Delney doubles Converter Beast's arrival trigger
players:
  - {name: A, battlefield: ["Delney, Streetwise Lookout", 4 Forest, Conclave Mentor], hand: [Converter Beast]}
  - {name: B}
script:
  - {by: A, cast: Converter Beast}
  - {resolve: all}
  - {expect: {player: A, count: {Incubator: 2}}}
  - {expect: {card: Incubator, counters: {"+1/+1": 5}}}
---
name: Disciple of Bolas alone gains nothing
players:
  - {name: A, battlefield: [4 Swamp], hand: [Disciple of Bolas]}
  - {name: B}
script:
  - {by: A, cast: Disciple of Bolas}
  - {resolve: all}
  - {expect: {player: A, life: 20, hand_size: 0}}
---
name: Eiganjo gets cheaper but still needs white
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Plains, "Delney, Streetwise Lookout", Ashling the Pilgrim], hand: ["Eiganjo, Seat of the Empire"]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, activate: "Eiganjo, Seat of the Empire", ability: 2, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Flash of Insight flashed back has X in its mana value
players:
  - {name: A, battlefield: [2 Island], graveyard: [Flash of Insight, Opt, Counterspell], library: [Forest, Swamp]}
  - {name: B, battlefield: [Pyrostatic Pillar]}
script:
  - {by: A, choose: [Swamp]}
  - {by: A, cast: Flash of Insight, x: 2, pay: [Opt, Counterspell]}
  - {resolve: all}
  - {expect: {player: A, life: 20}}
---
name: Wrexial's borrowed spell is exiled when countered
players:
  - {name: A, battlefield: ["Wrexial, the Risen Deep"]}
  - {name: B, graveyard: [Divination], battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, attack: [["Wrexial, the Risen Deep", B]]}
  - {advance: damage}
  - {resolve: 1}
  - {by: B, cast: Counterspell, targets: [Divination]}
  - {resolve: all}
  - {expect: {card: Divination, zone: exile}}
---
name: Cruel Grimnarch gains nothing when a madness card is discarded
players:
  - {name: A, battlefield: [6 Swamp], hand: [Cruel Grimnarch]}
  - {name: B, hand: [Fiery Temper]}
script:
  - {by: A, cast: Cruel Grimnarch}
  - {resolve: all}
  - {expect: {player: A, life: 20}}
---
name: Quest for the Holy Relic attaches to a shrouded Elf
players:
  - {name: A, battlefield: [{card: Quest for the Holy Relic, counters: {quest: 5}}, Llanowar Elves], library: [Bonesplitter]}
  - {name: B, battlefield: ["Eladamri, Lord of Leaves"]}
script:
  - {by: A, activate: Quest for the Holy Relic}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, pt: 3/1}}
---
name: Cavalier of Gales left in the graveyard shuffles the library
players:
  - {name: A, battlefield: [Cavalier of Gales], library: [Forest, Island, Swamp, Mountain], filler: 60}
  - {name: B, battlefield: [3 Swamp], hand: [Murder]}
script:
  - {by: A, choose: []}
  - {by: B, cast: Murder, targets: [Cavalier of Gales]}
  - {resolve: all}
  - {expect: {player: A, library_top: [Plains]}}
---
name: Draconic Intervention counts both halves of a split card
players:
  - {name: A, battlefield: [4 Mountain], hand: [Draconic Intervention], graveyard: [Fire]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Draconic Intervention, pay: [Fire]}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: exile}}
---
name: Crumbling Colossus is sacrificed after dealing its damage
players:
  - {name: A, battlefield: [Crumbling Colossus]}
  - {name: B}
script:
  - {by: A, attack: [[Crumbling Colossus, B]]}
  - {advance: main2}
  - {expect: {card: Crumbling Colossus, zone: graveyard}}
  - {expect: {player: B, life: 13}}
---
name: Bloodshed Fever makes an ordinary creature attack
players:
  - {name: A, battlefield: [Hill Giant, Grizzly Bears, {card: Bloodshed Fever, attached_to: Hill Giant}]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]], refused: true}
---
name: "Night Dealings counts damage to an opponent and searches"
players:
  - {name: A, battlefield: [Night Dealings, Mountain, 4 Swamp], hand: [Lightning Bolt], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Night Dealings, counters: {theft: 3}}}
  - {by: A, activate: Night Dealings, x: 2}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: "Mogg Salvage is free from exile"
players:
  - {name: A, battlefield: [3 Mountain], hand: [Light Up the Stage], library: [Mogg Salvage]}
  - {name: B, battlefield: [Island, Ornithopter]}
script:
  - {by: A, cast: Light Up the Stage}
  - {resolve: all}
  - {by: A, cast: Mogg Salvage, targets: [Ornithopter], alternative: true}
  - {resolve: all}
  - {expect: {card: Ornithopter, zone: graveyard}}
---
name: "Descendant of Storms makes a Spirit once it is gone"
players:
  - {name: A, battlefield: [Descendant of Storms, 2 Plains]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, attack: [[Descendant of Storms, B]]}
  - {by: B, cast: Lightning Bolt, targets: [Descendant of Storms]}
  - {resolve: all}
  - {expect: {card: Spirit, pt: 1/1}}
---
name: "Fang of the Pack counts an attacker that died"
players:
  - {name: A, battlefield: [Fang of the Pack, Grizzly Bears]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: C}
script:
  - {by: A, attack: [[Fang of the Pack, B], [Grizzly Bears, C]]}
  - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Fang of the Pack, pt: 7/5}}
---
name: "Stensia Uprising does nothing more once destroyed"
players:
  - {name: A, battlefield: [Stensia Uprising, 12 Mountain]}
  - {name: B, battlefield: [2 Plains], hand: [Disenchant]}
script:
  - {by: A, choose: [B]}
  - {advance: end}
  - {by: B, cast: Disenchant, targets: [Stensia Uprising]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: "Stensia Uprising at thirteen"
players:
  - {name: A, battlefield: [Stensia Uprising, 11 Mountain]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, life: 13}}
---
name: "Saw in Half on a pumped creature"
players:
  - {name: A, battlefield: [3 Swamp], hand: [Saw in Half]}
  - {name: B, battlefield: [{card: Hill Giant, counters: {"+1/+1": 2}}]}
script:
  - {by: A, cast: Saw in Half, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: B, count: {Giant: 2}}}
  - {expect: {card: Giant, pt: 3/3}}
---
name: "Saw in Half on a token"
players:
  - {name: A, battlefield: [3 Swamp], hand: [Saw in Half]}
  - {name: B, battlefield: [{token: Zombie}]}
script:
  - {by: A, cast: Saw in Half, targets: [Zombie]}
  - {resolve: all}
  - {expect: {player: B, count: {Zombie: 2}}}
---
name: "Saw in Half under Rest in Peace"
players:
  - {name: A, battlefield: [3 Swamp, Rest in Peace], hand: [Saw in Half]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Saw in Half, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: B, battlefield: []}}
---
name: "Saw in Half overrides a defining ability"
players:
  - {name: A, battlefield: [3 Swamp, Nightmare], hand: [Saw in Half]}
  - {name: B}
script:
  - {by: A, cast: Saw in Half, targets: [Nightmare]}
  - {resolve: all}
  - {expect: {card: Nightmare Horse, pt: 2/2}}
---
name: "Acorn Catapult at a player and a creature"
players:
  - {name: A, battlefield: [{card: Acorn Catapult, as: x}, {card: Acorn Catapult, as: y}, 2 Forest]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, activate: x, targets: [B]}
  - {resolve: all}
  - {by: A, activate: y, targets: [Llanowar Elves]}
  - {resolve: all}
  - {expect: {player: B, life: 19, battlefield: [2 Squirrel]}}
---
name: "Breach the Multiverse takes from each graveyard"
players:
  - {name: A, battlefield: [7 Swamp], hand: [Breach the Multiverse], library: [Grizzly Bears]}
  - {name: B, library: [Hill Giant]}
script:
  - {by: A, cast: Breach the Multiverse}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: A, is: [Phyrexian, Giant]}}
  - {expect: {card: Grizzly Bears, is: [Phyrexian]}}
---
name: "Wight exiles what it killed while dying too"
players:
  - {name: A, battlefield: [Wight]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, attack: [[Wight, B]]}
  - {by: B, block: [[Hill Giant, Wight]]}
  - {advance: main2}
  - {expect: {card: Hill Giant, zone: exile}}
  - {expect: {player: A, count: {Zombie: 1}}}
---
name: "Binding Agony with lethal damage"
players:
  - {name: A, battlefield: [Mountain, {card: Binding Agony, attached_to: Grizzly Bears}], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: "Phantasmal Mount takes its rider along"
players:
  - {name: A, battlefield: [Phantasmal Mount, Grizzly Bears]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, activate: Phantasmal Mount, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [Phantasmal Mount]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: "Veiled Apparition wakes once"
players:
  - {name: A, battlefield: [Veiled Apparition]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {resolve: all}
  - {expect: {card: Veiled Apparition, pt: 3/3, is_not: [Enchantment]}}
  - {advance: main1, of: A}
  - {expect: {card: Veiled Apparition, zone: graveyard}}
---
name: "Let the Galaxy Burn spares the cascaded creature"
players:
  - {name: A, battlefield: [7 Mountain], hand: [Let the Galaxy Burn], library: [Craw Wurm]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Let the Galaxy Burn, x: 1}
  - {resolve: all}
  - {expect: {card: Craw Wurm, zone: battlefield, damage: 0}}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: "Corpsejack Menace doubles Fractal Harness"
players:
  - {name: A, battlefield: [Corpsejack Menace, 5 Forest], hand: [Fractal Harness]}
  - {name: B}
script:
  - {by: A, cast: Fractal Harness, x: 2}
  - {resolve: all}
  - {expect: {card: Fractal, pt: 4/4}}
  - {advance: main1, of: A}
  - {by: A, attack: [[Fractal, B]]}
  - {resolve: all}
  - {expect: {card: Fractal, pt: 12/12}}
---
name: "Corpsejack Menace doubles tribute"
players:
  - {name: A, battlefield: [Corpsejack Menace, 3 Taiga], hand: [Fanatic of Xenagos]}
  - {name: B}
script:
  - {by: A, cast: Fanatic of Xenagos}
  - {resolve: all}
  - {expect: {card: Fanatic of Xenagos, pt: 5/5, lacks: [haste]}}
---
name: "Simic Basilisk destroys at end of combat"
players:
  - {name: A, battlefield: [{card: Simic Basilisk, counters: {"+1/+1": 1}}, 2 Forest]}
  - {name: B, battlefield: [Craw Wurm]}
script:
  - {by: A, activate: Simic Basilisk, targets: [Simic Basilisk]}
  - {resolve: all}
  - {by: A, attack: [[Simic Basilisk, B]]}
  - {by: B, block: [[Craw Wurm, Simic Basilisk]]}
  - {advance: main2}
  - {expect: {card: Craw Wurm, zone: graveyard}}
---
name: "Brutal Expulsion with both modes"
players:
  - {name: A, battlefield: [4 Volcanic Island], hand: [Brutal Expulsion]}
  - {name: B, battlefield: [Mountain, Grizzly Bears], hand: [Lightning Bolt]}
script:
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {by: A, cast: Brutal Expulsion, targets: [Lightning Bolt, Grizzly Bears], mode: [1, 2]}
  - {resolve: all}
  - {expect: {player: B, hand: [Lightning Bolt], exile: [Grizzly Bears]}}
---
name: "Cunning goes in cleanup"
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Cunning, attached_to: Grizzly Bears}]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: end}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
  - {advance: upkeep}
  - {expect: {card: Cunning, zone: graveyard}}
---
name: "Ordeal of Thassa draws"
players:
  - {name: A, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}, {card: Ordeal of Thassa, attached_to: Grizzly Bears}]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: "Sphinx Sovereign remembers that it was tapped"
players:
  - {name: A, battlefield: [{card: Sphinx Sovereign, tapped: true}]}
  - {name: B, battlefield: [Island], hand: [Unsummon]}
script:
  - {advance: end}
  - {by: B, cast: Unsummon, targets: [Sphinx Sovereign]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: "Tangle Wire remembers its counters"
players:
  - {name: A, battlefield: [{card: Tangle Wire, counters: {fade: 2}}, 2 Plains], hand: [Disenchant]}
  - {name: B, battlefield: [2 Forest]}
script:
  - {advance: upkeep}
  - {by: A, cast: Disenchant, targets: [Tangle Wire]}
  - {resolve: all}
  - {expect: {card: Forest, tapped: true}}
---
name: "Custody Battle hands the creature over"
players:
  - {name: A, battlefield: [{card: Custody Battle, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, controller: A}}
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, controller: B}}
---
name: "Krovikan Rot is recovered"
players:
  - {name: A, battlefield: [4 Badlands, Grizzly Bears], hand: [Lightning Bolt], graveyard: [Krovikan Rot]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, hand: [Krovikan Rot]}}
---
name: "Krovikan Rot does not see its own victim"
players:
  - {name: A, battlefield: [3 Swamp, Grizzly Bears], hand: [Krovikan Rot]}
  - {name: B}
script:
  - {by: A, cast: Krovikan Rot, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Krovikan Rot, zone: graveyard}}
---
name: "Dromoka's Command prevents and grows"
players:
  - {name: A, battlefield: [2 Savannah, Grizzly Bears], hand: [Dromoka's Command]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {by: A, cast: Dromoka's Command, targets: [Lightning Bolt, Grizzly Bears], mode: [1, 3]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3, damage: 0}}
---
name: "Hubris returns Auras to their owners"
players:
  - {name: A, battlefield: [2 Island, {card: Pacifism, attached_to: Hill Giant}], hand: [Hubris]}
  - {name: B, battlefield: [Hill Giant, {card: Rancor, attached_to: Hill Giant}]}
script:
  - {by: A, cast: Hubris, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, hand: [Pacifism]}}
  - {expect: {player: B, hand: [Hill Giant, Rancor]}}
---
name: "Talara's Battalion needs an earlier green spell"
players:
  - {name: A, battlefield: [3 Forest], hand: [Talara's Battalion, Llanowar Elves]}
  - {name: B}
script:
  - {by: A, cast: Talara's Battalion, refused: true}
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {by: A, cast: Talara's Battalion}
  - {resolve: all}
---
name: "Dalek Squadron copies itself"
players:
  - {name: A, battlefield: [Dalek Squadron]}
  - {name: B}
  - {name: C}
script:
  - {by: A, attack: [[Dalek Squadron, B]]}
  - {advance: main2}
  - {expect: {player: C, life: 17}}
  - {expect: {player: A, battlefield: [Dalek Squadron]}}
---
name: "Berserk Murlodont counts blockers"
players:
  - {name: A, battlefield: [Berserk Murlodont]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, attack: [[Berserk Murlodont, B]]}
  - {by: B, block: [[Grizzly Bears, Berserk Murlodont], [Hill Giant, Berserk Murlodont]]}
  - {resolve: all}
  - {expect: {card: Berserk Murlodont, pt: 5/5}}
---
name: "Boromir counters a free spell"
players:
  - {name: A, battlefield: [Mountain], hand: [Ornithopter, Lightning Bolt]}
  - {name: B, battlefield: ["Boromir, Warden of the Tower"]}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {card: Ornithopter, zone: graveyard}}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: "Done holds both creatures for one untap"
players:
  - {name: A, battlefield: [4 Island], hand: [Said]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, cast: Done, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {expect: {card: Grizzly Bears, tapped: true}}
  - {expect: {card: Hill Giant, tapped: true}}
  - {advance: main1, of: B}
  - {expect: {card: Hill Giant, tapped: false}}
---
name: "Deflecting Swat turns a Bolt"
players:
  - {name: A, battlefield: [3 Mountain], hand: [Deflecting Swat]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {by: A, choose: [B]}
  - {by: A, cast: Deflecting Swat, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: "Inscribed Tablet draws on a miss"
players:
  - {name: A, battlefield: [Inscribed Tablet, Forest], library: [5 Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Inscribed Tablet}
  - {resolve: all}
  - {expect: {player: A, hand: [Hill Giant]}}
---
name: "Urborg Repossession kicked"
players:
  - {name: A, battlefield: [3 Bayou], hand: [Urborg Repossession], graveyard: [Grizzly Bears, Forest]}
  - {name: B}
script:
  - {by: A, cast: Urborg Repossession, targets: [Grizzly Bears, Forest], kicked: true}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2, life: 22}}
---
name: "Raging Goblinoids and Twins after a discard"
players:
  - {name: A, battlefield: [7 Badlands], hand: [Faithless Looting, Raging Goblinoids, Twins of Maurer Estate]}
  - {name: B}
script:
  - {by: A, choose: [Raging Goblinoids, Twins of Maurer Estate]}
  - {by: A, cast: Faithless Looting}
  - {resolve: all}
  - {by: A, cast: Raging Goblinoids}
  - {resolve: all}
  - {expect: {player: A, count: {Raging Goblinoids: 1, Twins of Maurer Estate: 1}}}
---
name: "Escape Detection by freerunning"
players:
  - {name: A, battlefield: [Nirkana Assassin, Manta Riders], hand: [Escape Detection]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Escape Detection, targets: [Hill Giant], for: freerunning, pay: [Manta Riders], refused: true}
  - {by: A, attack: [[Nirkana Assassin, B]]}
  - {advance: main2}
  - {by: A, cast: Escape Detection, targets: [Hill Giant], for: freerunning, pay: [Manta Riders]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: "Ajani's Chosen moves an Aura"
players:
  - {name: A, battlefield: [Ajani's Chosen, Forest], hand: [Rancor]}
  - {name: B}
script:
  - {by: A, cast: Rancor, targets: [Ajani's Chosen]}
  - {resolve: all}
  - {expect: {card: Cat, pt: 4/2}}
---
name: "Idol of the Deep King is crafted"
players:
  - {name: A, battlefield: [Idol of the Deep King, 3 Mountain, Grizzly Bears], graveyard: [Bone Saw]}
  - {name: B}
script:
  - {by: A, activate: Idol of the Deep King, pay: [Bone Saw]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/2}}
---
name: "Wormfang Behemoth gives the hand back"
players:
  - {name: A, battlefield: [6 Island], hand: [Wormfang Behemoth, Grizzly Bears]}
  - {name: B, battlefield: [Island], hand: [Unsummon]}
script:
  - {by: A, cast: Wormfang Behemoth}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
  - {by: B, cast: Unsummon, targets: [Wormfang Behemoth]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: "Tectonic Giant answers a spell only"
players:
  - {name: A, battlefield: [Tectonic Giant]}
  - {name: B, battlefield: [Mountain, Prodigal Sorcerer], hand: [Shock]}
script:
  - {by: A, option: 1}
  - {by: B, activate: Prodigal Sorcerer, targets: [Tectonic Giant]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
  - {by: B, cast: Shock, targets: [Tectonic Giant]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: "Tectonic Giant still hurts when the spell is countered first"
players:
  - {name: A, battlefield: [Tectonic Giant, 2 Island], hand: [Counterspell]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, option: 1}
  - {by: B, cast: Shock, targets: [Tectonic Giant]}
  - {by: A, cast: Counterspell, targets: [Shock]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: "Valley Floodcaller lends flash and untaps"
players:
  - {name: A, battlefield: [{card: Valley Floodcaller, tapped: true}, 3 Island], hand: [Divination]}
  - {name: B}
script:
  - {advance: end}
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {card: Valley Floodcaller, pt: 3/3, tapped: false}}
---
name: "Collector's Cage plays its card"
players:
  - {name: A, battlefield: [3 Plains, Grizzly Bears, Hill Giant, Llanowar Elves], hand: [Collector's Cage], library: [Craw Wurm]}
  - {name: B}
script:
  - {by: A, choose: [Craw Wurm]}
  - {by: A, cast: Collector's Cage}
  - {resolve: all}
  - {by: A, activate: Collector's Cage, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, zone: battlefield}}
---
name: "Aurora Eidolon shields three"
players:
  - {name: A, battlefield: [Aurora Eidolon, Plains]}
  - {name: B, battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: A, activate: Aurora Eidolon, targets: [A]}
  - {resolve: all}
  - {by: B, cast: Shock, targets: [A]}
  - {resolve: all}
  - {by: B, cast: Shock, targets: [A]}
  - {resolve: all}
  - {expect: {player: A, life: 19}}
---
name: "Watcher of the Spheres discounts a flier"
players:
  - {name: A, battlefield: [Watcher of the Spheres, 4 Plains], hand: [Serra Angel]}
  - {name: B}
script:
  - {by: A, cast: Serra Angel}
  - {resolve: all}
  - {expect: {card: Watcher of the Spheres, pt: 3/3}}
---
name: "Angrath's Marauders doubles a sacrificed source"
players:
  - {name: A, battlefield: [Angrath's Marauders, Fanatical Firebrand]}
  - {name: B}
script:
  - {by: A, activate: Fanatical Firebrand, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: "Doom Cannon checks the type"
players:
  - {name: A, battlefield: [9 Forest, Grizzly Bears, Hill Giant], hand: [Doom Cannon]}
  - {name: B}
script:
  - {by: A, option: Bear}
  - {by: A, cast: Doom Cannon}
  - {resolve: all}
  - {by: A, activate: Doom Cannon, targets: [B], pay: [Hill Giant], refused: true}
  - {by: A, activate: Doom Cannon, targets: [B], pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: "Rendclaw Trow stays dead with both kinds of counter"
players:
  - {name: A, battlefield: [{card: Rendclaw Trow, counters: {"+1/+1": 1}}]}
  - {name: B, battlefield: [6 Swamp], hand: [Black Sun's Zenith]}
script:
  - {advance: main1, of: B}
  - {by: B, cast: Black Sun's Zenith, x: 3}
  - {resolve: all}
  - {expect: {card: Rendclaw Trow, zone: graveyard}}
---
name: "Persecute discards one colour"
players:
  - {name: A, battlefield: [4 Swamp], hand: [Persecute]}
  - {name: B, hand: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, option: green}
  - {by: A, cast: Persecute, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, hand: [Hill Giant]}}
---
name: "Tribute to the World Tree uses last known power"
players:
  - {name: A, battlefield: [Tribute to the World Tree, 4 Mountain], hand: [Hill Giant]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Hill Giant}
  - {resolve: 1}
  - {by: B, cast: Lightning Bolt, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: "Blur returns a stolen creature to its owner"
players:
  - {name: A, battlefield: [3 Island, {card: Control Magic, attached_to: Hill Giant}], hand: [Blur]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Blur, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield, controller: B}}
---
name: "Jabari's Banner twice"
players:
  - {name: A, battlefield: [{card: Jabari's Banner, as: x}, {card: Jabari's Banner, as: y}, 2 Plains, Grizzly Bears]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: x, targets: [Grizzly Bears]}
  - {by: A, activate: y, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Hill Giant, Grizzly Bears]]}
  - {resolve: all}
  - {expect: {card: Hill Giant, pt: 1/1}}
---
name: "Drana returns a printed Vampire and Forerunner sees it"
players:
  - {name: A, battlefield: ["Drana, the Last Bloodchief", Forerunner of the Legion], graveyard: [Vampire Noble]}
  - {name: B}
script:
  - {by: A, choose: [Vampire Noble]}
  - {by: A, attack: [["Drana, the Last Bloodchief", B]]}
  - {resolve: all}
  - {expect: {card: Vampire Noble, pt: 5/4}}
---
name: "A Mind Stone pays for Mana Tithe after Horned Stoneseeker"
players:
  - {name: A, battlefield: [2 Mountain, Mind Stone], hand: [Goblin Piker]}
  - {name: B, battlefield: [Plains], hand: [Mana Tithe]}
script:
  - {by: A, cast: Goblin Piker}
  - {by: B, cast: Mana Tithe, targets: [Goblin Piker]}
  - {resolve: all}
  - {expect: {card: Goblin Piker, zone: battlefield}}
---
name: "Fang of the Pack does not count myriad tokens"
players:
  - {name: A, battlefield: [Fang of the Pack, Dalek Squadron]}
  - {name: B}
  - {name: C}
script:
  - {by: A, order: [Dalek Squadron, Fang of the Pack]}
  - {by: A, attack: [[Fang of the Pack, B], [Dalek Squadron, B]]}
  - {resolve: all}
  - {expect: {card: Fang of the Pack, pt: 6/4}}
---
name: "Fang of the Pack does not count a planeswalker"
players:
  - {name: A, battlefield: [Fang of the Pack]}
  - {name: B, battlefield: [Jace Beleren]}
script:
  - {by: A, attack: [[Fang of the Pack, Jace Beleren]]}
  - {resolve: all}
  - {expect: {card: Fang of the Pack, pt: 5/3}}
---
name: "Fang of the Pack counts a player who left"
players:
  - {name: A, battlefield: [Fang of the Pack, Grizzly Bears]}
  - {name: B}
  - {name: C}
script:
  - {by: A, attack: [[Fang of the Pack, B], [Grizzly Bears, C]]}
  - {by: C, concede: true}
  - {resolve: all}
  - {expect: {card: Fang of the Pack, pt: 7/5}}
---
name: "Saw in Half on an indestructible creature"
players:
  - {name: A, battlefield: [3 Swamp], hand: [Saw in Half]}
  - {name: B, battlefield: [Sliver Hivelord]}
script:
  - {by: A, cast: Saw in Half, targets: [Sliver Hivelord]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Sliver Hivelord]}}
---
name: "Gate to the Afterlife fetches from the graveyard"
players:
  - {name: A, battlefield: [Gate to the Afterlife, 2 Plains], graveyard: [6 Grizzly Bears, God-Pharaoh's Gift]}
  - {name: B}
script:
  - {by: A, activate: Gate to the Afterlife}
  - {resolve: all}
  - {expect: {card: God-Pharaoh's Gift, zone: battlefield}}
---
name: "Simic Basilisk grafts under Corpsejack Menace"
players:
  - {name: A, battlefield: [{card: Simic Basilisk, counters: {"+1/+1": 3}}, Corpsejack Menace, 2 Forest], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
  - {expect: {card: Simic Basilisk, pt: 2/2}}
---
name: "Explorer's Cache moves a counter and regains it"
players:
  - {name: A, battlefield: [{card: Explorer's Cache, counters: {"+1/+1": 1}}, Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: Explorer's Cache, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Explorer's Cache, counters: {"+1/+1": 1}}}
---
name: "Cavern Lampad bestowed does not wake Halcyon Glaze"
players:
  - {name: A, battlefield: [6 Swamp, Halcyon Glaze, Ajani's Chosen], hand: [Cavern Lampad]}
  - {name: B}
script:
  - {by: A, cast: Cavern Lampad, targets: [Ajani's Chosen], for: bestow}
  - {resolve: all}
  - {expect: {card: Halcyon Glaze, is_not: [Creature]}}
  - {expect: {card: Cat, pt: 4/4}}
---
name: "Valley Floodcaller lends flash to bestow and an Adventure"
players:
  - {name: A, battlefield: [Valley Floodcaller, 9 Swamp], hand: [Cavern Lampad, Altar of Bhaal]}
  - {name: B}
script:
  - {advance: end}
  - {by: A, cast: Cavern Lampad, refused: true}
  - {by: A, cast: Cavern Lampad, targets: [Valley Floodcaller], for: bestow}
  - {resolve: all}
  - {by: A, cast: Bone Offering}
  - {resolve: all}
  - {expect: {card: Valley Floodcaller, pt: 6/6}}
---
name: "Permission Denied stops an Adventure but not its creature"
players:
  - {name: A, battlefield: [9 Bayou], hand: [Duress, Gingerbread Hunter]}
  - {name: B, battlefield: [2 Tundra, Grizzly Bears], hand: [Permission Denied]}
script:
  - {by: A, cast: Duress, targets: [B]}
  - {by: B, cast: Permission Denied, targets: [Duress]}
  - {resolve: all}
  - {by: A, cast: Puny Snack, targets: [Grizzly Bears], refused: true}
  - {by: A, cast: Gingerbread Hunter}
  - {resolve: all}
---
name: "From the Rubble returns with finality"
players:
  - {name: A, battlefield: [7 Plateau], hand: [From the Rubble, Lightning Bolt], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, option: Bear}
  - {by: A, cast: From the Rubble}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: "From the Rubble still works when destroyed in response"
players:
  - {name: A, battlefield: [6 Plateau], hand: [From the Rubble], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [2 Plains], hand: [Disenchant]}
script:
  - {by: A, option: Bear}
  - {by: A, cast: From the Rubble}
  - {resolve: all}
  - {advance: end}
  - {by: B, cast: Disenchant, targets: [From the Rubble]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: "Fractal Harness keeps X when destroyed in response"
players:
  - {name: A, battlefield: [5 Forest], hand: [Fractal Harness]}
  - {name: B, battlefield: [2 Plains], hand: [Disenchant]}
script:
  - {by: A, cast: Fractal Harness, x: 2}
  - {resolve: 1}
  - {by: B, cast: Disenchant, targets: [Fractal Harness]}
  - {resolve: all}
  - {expect: {card: Fractal, pt: 2/2}}
---
name: "Binding Agony adds up two blockers"
players:
  - {name: A, battlefield: [Craw Wurm]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant, {card: Binding Agony, attached_to: Craw Wurm}]}
script:
  - {by: A, attack: [[Craw Wurm, B]]}
  - {by: B, block: [[Grizzly Bears, Craw Wurm], [Hill Giant, Craw Wurm]]}
  - {advance: damage}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {expect: {player: A, life: 15}}
---
name: "Wedgelight Rammer stations"
players:
  - {name: A, battlefield: [{card: Wedgelight Rammer, counters: {charge: 3}}, Craw Wurm]}
  - {name: B}
script:
  - {by: A, activate: Wedgelight Rammer, pay: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Wedgelight Rammer, pt: 3/4, has: [flying], is: [Creature]}}
---
name: "Idyllic Grange enters untapped"
players:
  - {name: A, battlefield: [3 Plains, Grizzly Bears], hand: [Idyllic Grange]}
  - {name: B}
script:
  - {by: A, play: Idyllic Grange}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: "Rampaging Ferocidon hurts the last controller"
players:
  - {name: A, battlefield: [2 Forest], hand: [Grizzly Bears]}
  - {name: B, battlefield: [Rampaging Ferocidon, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: 1}
  - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, life: 19}}
---
name: "Arcbound Reclaimer passes its counters on"
players:
  - {name: A, battlefield: [{card: Arcbound Reclaimer, counters: {"+1/+1": 2}}, Ornithopter, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Arcbound Reclaimer]}
  - {resolve: all}
  - {expect: {card: Ornithopter, pt: 2/4}}
---
name: "Deep Forest Hermit vanishes"
players:
  - {name: A, battlefield: [{card: Deep Forest Hermit, counters: {time: 1}}]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Deep Forest Hermit, zone: graveyard}}
---
name: "Oji blinks on the second spell"
players:
  - {name: A, battlefield: ["Oji, the Exquisite Blade", {card: Grizzly Bears, tapped: true}], hand: [2 Bone Saw]}
  - {name: B}
script:
  - {by: A, cast: Bone Saw}
  - {resolve: all}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Bone Saw}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, tapped: false}}
---
name: "Immersturm Predator taps itself"
players:
  - {name: A, battlefield: [Immersturm Predator, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, activate: Immersturm Predator, pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Immersturm Predator, pt: 4/4, has: [indestructible]}}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: "Wakeroot Elemental animates for good"
players:
  - {name: A, battlefield: [Wakeroot Elemental, 5 Forest, Island]}
  - {name: B}
script:
  - {by: A, activate: Wakeroot Elemental, targets: [Island]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {expect: {card: Island, pt: 5/5, is: [Land, Island]}}
---
name: "Cinder Crawler pumps after its blocker dies"
players:
  - {name: A, battlefield: [Cinder Crawler, 2 Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, attack: [[Cinder Crawler, B]]}
  - {by: A, activate: Cinder Crawler, refused: true}
  - {by: B, block: [[Grizzly Bears, Cinder Crawler]]}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, activate: Cinder Crawler}
  - {resolve: all}
  - {expect: {card: Cinder Crawler, pt: 2/2}}
---
name: "Uncharted Voyage lets the owner choose"
players:
  - {name: A, battlefield: [4 Island], hand: [Uncharted Voyage]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: B, option: Top}
  - {by: A, choose: []}
  - {by: A, cast: Uncharted Voyage, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, library_top: [Grizzly Bears]}}
---
name: "Sewer Shambler scavenges"
players:
  - {name: A, battlefield: [3 Swamp, Grizzly Bears], graveyard: [Sewer Shambler]}
  - {name: B}
script:
  - {by: A, activate: Sewer Shambler, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
---
name: "Nemesis of Reason mills after leaving"
players:
  - {name: A, battlefield: [Nemesis of Reason]}
  - {name: B, battlefield: [Island], hand: [Unsummon]}
  - {name: C}
script:
  - {by: A, attack: [[Nemesis of Reason, B]]}
  - {by: B, cast: Unsummon, targets: [Nemesis of Reason]}
  - {resolve: all}
  - {expect: {player: B, library_size: 10}}
---
name: "Painful Truths counts colours"
players:
  - {name: A, battlefield: [Swamp, Island, Forest], hand: [Painful Truths]}
  - {name: B}
script:
  - {by: A, cast: Painful Truths}
  - {resolve: all}
  - {expect: {player: A, life: 17, hand_size: 3}}
---
name: "Ordeal of Thassa destroyed in response gives a counter only"
players:
  - {name: A, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}, {card: Ordeal of Thassa, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [2 Plains], hand: [Disenchant]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, cast: Disenchant, targets: [Ordeal of Thassa]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
---
name: "Wild Research discards before shuffling"
players:
  - {name: A, battlefield: [Wild Research, 2 Island], library: [Shock]}
  - {name: B}
script:
  - {by: A, activate: Wild Research, ability: 2}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Shock]}}
---
name: "Raging Goblinoids stays put without a discard"
players:
  - {name: A, battlefield: [3 Mountain], graveyard: [Raging Goblinoids]}
  - {name: B}
script:
  - {by: A, cast: Raging Goblinoids, refused: true}
---
name: "Corpsejack Menace doubles Walking Ballista"
players:
  - {name: A, battlefield: [Corpsejack Menace, 2 Forest], hand: [Walking Ballista]}
  - {name: B}
script:
  - {by: A, cast: Walking Ballista, x: 1}
  - {resolve: all}
  - {expect: {card: Walking Ballista, pt: 2/2}}
---
name: "Angrath's Marauders doubles a Bolt"
players:
  - {name: A, battlefield: [Angrath's Marauders, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: "Caldaia Guardian blitzed is not copied with blitz"
players:
  - {name: A, battlefield: [7 Tropical Island], hand: [Caldaia Guardian, Relm's Sketching]}
  - {name: B}
script:
  - {by: A, cast: Caldaia Guardian, for: blitz}
  - {resolve: all}
  - {by: A, cast: Relm's Sketching, targets: [Caldaia Guardian]}
  - {resolve: all}
  - {expect: {card: Human Soldier, lacks: [haste]}}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, count: {Citizen: 4}}}
---
name: "Flusterstorm makes two copies"
players:
  - {name: A, battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  - {name: B, battlefield: [Island], hand: [Flusterstorm]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, choose: [Shock]}
  - {by: B, choose: [Shock]}
  - {by: B, cast: Flusterstorm, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: "Caldaia Guardian is blitzed from exile"
players:
  - {name: A, battlefield: [6 Taiga], hand: [Light Up the Stage], library: [Caldaia Guardian]}
  - {name: B}
script:
  - {by: A, cast: Light Up the Stage}
  - {resolve: all}
  - {by: A, cast: Caldaia Guardian, for: blitz}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, count: {Citizen: 2}, hand_size: 1}}
---
name: "Gobbling Ooze cannot use one creature twice"
players:
  - {name: A, battlefield: [Gobbling Ooze, Wild Cantor]}
  - {name: B}
script:
  - {by: A, activate: Gobbling Ooze, pay: [Wild Cantor], refused: true}
---
name: "Collateral Damage cannot use one creature twice"
players:
  - {name: A, battlefield: [Wild Cantor], hand: [Collateral Damage]}
  - {name: B}
script:
  - {by: A, cast: Collateral Damage, targets: [B], pay: [Wild Cantor], refused: true}
---
name: "Kazuul's Fury uses the pumped power"
players:
  - {name: A, battlefield: [3 Mountain, {card: Grizzly Bears, counters: {"+1/+1": 2}}], hand: [Kazuul's Fury]}
  - {name: B}
script:
  - {by: A, cast: Kazuul's Fury, targets: [B], pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
---
name: "Shatter the Source is convoked"
players:
  - {name: A, battlefield: [Hill Giant, 5 Forest], hand: [Shatter the Source]}
  - {name: B, battlefield: [Craw Wurm]}
script:
  - {by: A, cast: Shatter the Source, targets: [Craw Wurm], mode: 1, pay: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, zone: graveyard}}
---
name: "Serpentine Curve counts exile and graveyard"
players:
  - {name: A, battlefield: [4 Island], hand: [Serpentine Curve], graveyard: [Shock], exile: [Divination]}
  - {name: B}
script:
  - {by: A, cast: Serpentine Curve}
  - {resolve: all}
  - {expect: {card: Fractal, pt: 3/3}}
---
name: "A Powerstone of Horned Stoneseeker pays for an ability"
players:
  - {name: A, battlefield: [2 Mountain, Jabari's Banner], hand: [Horned Stoneseeker, Goblin Piker]}
  - {name: B}
script:
  - {by: A, cast: Horned Stoneseeker}
  - {resolve: all}
  - {advance: main1, of: B}
  - {advance: main1, of: A}
  - {by: A, cast: Goblin Piker}
  - {resolve: all}
  - {by: A, activate: Jabari's Banner, targets: [Goblin Piker]}
  - {resolve: all}
  - {expect: {card: Powerstone, tapped: true}}
---
name: "Stromkirk Bloodthief after damage"
players:
  - {name: A, battlefield: [Stromkirk Bloodthief, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Stromkirk Bloodthief, pt: 3/3}}
---
name: "Enshrouding Mist untaps a renowned Undercity Troll"
players:
  - {name: A, battlefield: [Undercity Troll, Plains], hand: [Enshrouding Mist]}
  - {name: B}
script:
  - {by: A, attack: [[Undercity Troll, B]]}
  - {advance: main2}
  - {by: A, cast: Enshrouding Mist, targets: [Undercity Troll]}
  - {resolve: all}
  - {expect: {card: Undercity Troll, pt: 4/4, tapped: false}}
---
name: "Ammit Eternal sheds counters"
players:
  - {name: A, battlefield: [{card: Ammit Eternal, counters: {"-1/-1": 2}}]}
  - {name: B}
script:
  - {by: A, attack: [[Ammit Eternal, B]]}
  - {advance: main2}
  - {expect: {card: Ammit Eternal, pt: 5/5}}
  - {expect: {player: B, life: 17}}
---
name: "Parasitic Bond hurts the controller"
players:
  - {name: A, battlefield: [{card: Parasitic Bond, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: "Hellkite Tyrant takes artifacts"
players:
  - {name: A, battlefield: [Hellkite Tyrant]}
  - {name: B, battlefield: [Bone Saw]}
script:
  - {by: A, attack: [[Hellkite Tyrant, B]]}
  - {advance: main1, of: B}
  - {expect: {card: Bone Saw, controller: A}}
---
name: Energy Storm lets a cycled instant's trigger deal damage
players:
  - {name: A, battlefield: [6 Mountain, Swamp, Forest], hand: [Resounding Thunder]}
  - {name: B, battlefield: [Energy Storm]}
script:
  - {by: A, choose: [B]}
  - {by: A, activate: Resounding Thunder}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: Energy Storm lets a cycled sorcery's trigger deal damage
players:
  - {name: A, battlefield: [3 Mountain], hand: [Slice and Dice]}
  - {name: B, battlefield: [Energy Storm, Hill Giant]}
script:
  - {by: A, activate: Slice and Dice}
  - {resolve: all}
  - {expect: {card: Hill Giant, damage: 1}}
---
name: Cavalier of Gales exiled in response still shuffles
players:
  - {name: A, battlefield: [Cavalier of Gales], library: [Forest, Island, Swamp, Mountain], filler: 60}
  - {name: B, battlefield: [3 Swamp, Tormod's Crypt], hand: [Murder]}
script:
  - {by: A, choose: []}
  - {by: B, cast: Murder, targets: [Cavalier of Gales]}
  - {resolve: 1}
  - {by: B, activate: Tormod's Crypt, targets: [A]}
  - {resolve: all}
  - {expect: {player: A, library_top: [Plains]}}
---
name: Sightless Brawler under Bloodshed Fever must attack when a partner can
players:
  - {name: A, battlefield: [Sightless Brawler, Grizzly Bears, {card: Bloodshed Fever, attached_to: Sightless Brawler}]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]], refused: true}
---
name: "Night Dealings ignores damage to a creature"
players:
  - {name: A, battlefield: [Night Dealings, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {card: Night Dealings, counters: {theft: 0}}}
---
name: "Powerstone of Horned Stoneseeker pays for Mana Tithe"
players:
  - {name: A, battlefield: [2 Mountain], hand: [Horned Stoneseeker, Grizzly Bears, Goblin Piker]}
  - {name: B, battlefield: [Plains], hand: [Mana Tithe]}
script:
  - {by: A, cast: Horned Stoneseeker}
  - {resolve: all}
  - {advance: main1, of: B}
  - {advance: main1, of: A}
  - {by: A, cast: Goblin Piker}
  - {by: B, cast: Mana Tithe, targets: [Goblin Piker]}
  - {resolve: all}
  - {expect: {card: Goblin Piker, zone: battlefield}}
---
name: "Drana returns a creature that counts as an entering Vampire"
players:
  - {name: A, battlefield: ["Drana, the Last Bloodchief", Cordial Vampire, Forerunner of the Legion], graveyard: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, attack: [["Drana, the Last Bloodchief", B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4, is: [Vampire, Bear]}}
---
name: "Serpentine Curve skips a foretold card"
players:
  - {name: A, battlefield: [6 Island], hand: [Serpentine Curve, Behold the Multiverse], graveyard: [Shock], exile: [Divination]}
  - {name: B}
script:
  - {by: A, foretell: Behold the Multiverse}
  - {by: A, cast: Serpentine Curve}
  - {resolve: all}
  - {expect: {card: Fractal, pt: 3/3}}
---
name: "Floating mana from a Powerstone of Great Desert Prospector pays for Mana Tithe"
players:
  - {name: A, battlefield: [5 Plains, Grizzly Bears], hand: [Great Desert Prospector, Serra Angel]}
  - {name: B, battlefield: [Plains], hand: [Mana Tithe]}
script:
  - {by: A, cast: Great Desert Prospector}
  - {resolve: all}
  - {advance: main1, of: B}
  - {advance: main1, of: A}
  - {by: A, cast: Serra Angel}
  - {by: B, cast: Mana Tithe, targets: [Serra Angel]}
  - {by: A, activate: Powerstone}
  - {expect: {player: A, mana: C}}
  - {by: A, may: true}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: battlefield}}
---
name: "Night Dealings ignores damage to a planeswalker"
players:
  - {name: A, battlefield: [Night Dealings, Mountain], hand: [Shock]}
  - {name: B, battlefield: [Jace Beleren]}
script:
  - {by: A, cast: Shock, targets: [Jace Beleren]}
  - {resolve: all}
  - {expect: {card: Night Dealings, counters: {theft: 0}}}
