package ir

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Subtype is a creature, land, artifact, enchantment, planeswalker or spell type. Zero is none.
type Subtype uint16

// The subtypes that have rules of their own. The basic land types are in the order of their colours.
const (
	Plains Subtype = iota + 1
	Island
	Swamp
	Mountain
	Forest
	Aura
	Equipment
	Saga
	RoleType
	Omen
)

var subtypes = newNames("", "Plains", "Island", "Swamp", "Mountain", "Forest", "Aura", "Equipment", "Saga", "Role", "Omen")

// SubtypeNamed is the subtype with a name. One that the rules do not list counts as a creature type.
func SubtypeNamed(name string) Subtype { return Subtype(subtypes.number(name)) }

// ListedSubtype finds a subtype that the rules list (205.3).
func ListedSubtype(name string) (Subtype, bool) {
	s, found := listed[name]
	return s, found
}

func (s Subtype) String() string { return subtypes.word(uint16(s)) }

// IsBasicLand reports whether the subtype is one of the five basic land types.
func (s Subtype) IsBasicLand() bool { return Plains <= s && s <= Forest }

// Of is the card types that can have the subtype.
func (s Subtype) Of() card.Types {
	if int(s) < len(families) {
		return families[s]
	}
	return card.Creatures | card.Kindred
}

// CreatureTypes lists the creature types that the rules do, in alphabetical order. Do not change the list.
func CreatureTypes() []Subtype { return creatureTypes }

var listed, families, creatureTypes = listSubtypes()

func listSubtypes() (byName map[string]Subtype, families []card.Types, creatures []Subtype) {
	byName = map[string]Subtype{}
	for _, list := range subtypeLists {
		for name := range strings.SplitSeq(list.names, ",") {
			name = strings.TrimSpace(name)
			s := SubtypeNamed(name)
			families = append(families, slices.Repeat([]card.Types{0}, max(int(s)+1-len(families), 0))...)
			byName[name], families[s] = s, list.of
			if list.of&card.Creatures != 0 {
				creatures = append(creatures, s)
			}
		}
	}
	return byName, families, creatures
}

var subtypeLists = [...]struct {
	of    card.Types
	names string
}{
	{card.Lands, `
		Cave, Desert, Forest, Gate, Island, Lair, Locus, Mine, Mountain, Plains, Planet, Power-Plant, Sphere, Swamp,
		Tower, Town, Urza's`},
	{card.Artifacts, `
		Attraction, Blood, Bobblehead, Book, Clue, Contraption, Equipment, Food, Fortification, Gold, Incubator,
		Infinity, Junk, Lander, Map, Mutagen, Powerstone, Spacecraft, Stone, Treasure, Vehicle, Vibranium`},
	{card.Enchantments, `
		Aura, Background, Cartouche, Case, Class, Curse, Plan, Role, Room, Rune, Saga, Shard, Shrine`},
	{card.Planeswalkers, `
		Ajani, Aminatou, Angrath, Arlinn, Ashiok, Bahamut, Basri, Bolas, Calix, Chandra, Comet, Dack, Dakkon,
		Daretti, Davriel, Dellian, Dihada, Domri, Dovin, Ellywick, Elminster, Elspeth, Estrid, Freyalise, Garruk,
		Gideon, Grist, Guff, Huatli, Jace, Jared, Jaya, Jeska, Kaito, Karn, Kasmina, Kaya, Kiora, Koth, Liliana,
		Lolth, Lukka, Minsc, Mordenkainen, Nahiri, Narset, Niko, Nissa, Nixilis, Oko, Quintorius, Ral, Rowan,
		Saheeli, Samut, Sarkhan, Serra, Sivitri, Sorin, Szat, Tamiyo, Tasha, Teferi, Teyo, Tezzeret, Tibalt, Tyvar,
		Ugin, Urza, Venser, Vivien, Vraska, Vronos, Will, Windgrace, Wrenn, Xenagos, Yanggu, Yanling, Zariel`},
	{card.Instants | card.Sorceries, `
		Adventure, Arcane, Lesson, Omen, Trap`},
	{card.Creatures | card.Kindred, `
		Advisor, Aetherborn, Alien, Ally, Angel, Antelope, Ape, Archer, Archon, Armadillo, Army, Artificer,
		Assassin, Assembly-Worker, Astartes, Atog, Aurochs, Avatar, Azra, Badger, Balloon, Barbarian, Bard,
		Basilisk, Bat, Bear, Beast, Beaver, Beeble, Beholder, Berserker, Bird, Bison, Blinkmoth, Boar, Bringer,
		Brushwagg, C'tan, Camarid, Camel, Capybara, Caribou, Carrier, Cat, Centaur, Child, Chimera, Citizen, Cleric,
		Clown, Cockatrice, Construct, Coward, Coyote, Crab, Crocodile, Custodes, Cyberman, Cyclops, Dalek, Dauthi,
		Demigod, Demon, Deserter, Detective, Devil, Dinosaur, Djinn, Doctor, Dog, Dragon, Drake, Dreadnought, Drix,
		Drone, Druid, Dryad, Dwarf, Echidna, Efreet, Egg, Elder, Eldrazi, Elemental, Elephant, Elf, Elk, Employee,
		Eternal, Eye, Faerie, Ferret, Fish, Flagbearer, Fox, Fractal, Frog, Fungus, Gamer, Gamma, Gargoyle, Germ,
		Giant, Giraffe, Gith, Glimmer, Gnoll, Gnome, Goat, Goblin, God, Golem, Gorgon, Graveborn, Gremlin, Griffin,
		Guest, Hag, Halfling, Hamster, Harpy, Hedgehog, Hellion, Hero, Hippo, Hippogriff, Homarid, Homunculus,
		Horror, Horse, Human, Hydra, Hyena, Illusion, Imp, Incarnation, Inhuman, Inkling, Inquisitor, Insect,
		Jackal, Jellyfish, Juggernaut, Kangaroo, Kavu, Kirin, Kithkin, Knight, Kobold, Kor, Kraken, Kree, Lamia,
		Lammasu, Leech, Lemur, Leviathan, Lhurgoyf, Licid, Lizard, Llama, Lobster, Manticore, Masticore, Mercenary,
		Merfolk, Metathran, Minion, Minotaur, Mite, Mole, Monger, Mongoose, Monk, Monkey, Moogle, Moonfolk, Mount,
		Mouse, Mutant, Myr, Mystic, Nautilus, Necron, Nephilim, Nightmare, Nightstalker, Ninja, Noble, Noggle,
		Nomad, Nymph, Octopus, Ogre, Ooze, Orb, Orc, Orgg, Otter, Ouphe, Ox, Oyster, Pangolin, Peasant, Pegasus,
		Pentavite, Performer, Pest, Phelddagrif, Phoenix, Phyrexian, Pilot, Pincher, Pirate, Plant, Platypus,
		Porcupine, Possum, Praetor, Primarch, Prism, Processor, Qu, Rabbit, Raccoon, Ranger, Rat, Rebel, Reflection,
		Rhino, Rigger, Robot, Rogue, Sable, Salamander, Samurai, Sand, Saproling, Satyr, Scarecrow, Scientist,
		Scion, Scorpion, Scout, Sculpture, Seal, Serf, Serpent, Servo, Shade, Shaman, Shapeshifter, Shark, Sheep,
		Shi'ar, Siren, Skeleton, Skrull, Skunk, Slith, Sliver, Sloth, Slug, Snail, Snake, Soldier, Soltari,
		Sorcerer, Spawn, Specter, Spellshaper, Sphinx, Spider, Spike, Spirit, Splinter, Sponge, Spy, Squid,
		Squirrel, Starfish, Surrakar, Survivor, Symbiote, Synth, Tentacle, Tetravite, Thalakos, Thopter, Thrull,
		Tiefling, Time Lord, Toy, Treefolk, Trilobite, Triskelavite, Troll, Turtle, Tyranid, Unicorn, Utrom,
		Vampire, Varmint, Vedalken, Villain, Volver, Wall, Walrus, Warlock, Warrior, Weasel, Weird, Werewolf, Whale,
		Wizard, Wolf, Wolverine, Wombat, Worm, Wraith, Wurm, Yeti, Zombie, Zubera`},
}
