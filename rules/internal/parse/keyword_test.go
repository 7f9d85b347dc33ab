package parse

import (
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
)

func withText(typeLine, text string) Printed {
	face := Face{Name: "Testling", ManaCost: "{1}{G}", TypeLine: typeLine, Text: text}
	if strings.Contains(typeLine, "Creature") {
		face.Power, face.Toughness = "2", "2"
	}
	return Printed{Layout: "normal", Faces: []Face{face}}
}

func TestEachKeywordBecomesAbilitiesThatTheEngineCanRun(t *testing.T) {
	const lines = `Absorb 1; Affinity for Elves; Afflict 1; Afterlife 1; Amplify 1; Annihilator 1; Ascend; Bargain;
		Battle cry; Bestow {3}; Blitz {1}; Bloodthirst 1; Bushido 1; Cascade; Casualty 1; Champion an Elf; Conspire;
		Crew 1; Cumulative upkeep {1}; Cycling {1}; Dash {1}; Decayed; Demonstrate; Dethrone; Devour 1; Disguise {1};
		Dredge 1; Echo {1}; Embalm {1}; Encore {1}; Enlist; Equip {1}; Escape {1}; Eternalize {1}; Evoke {1}; Evolve;
		Exalted; Exploit; Extort; Fabricate 1; Fading 1; Flanking; Foretell {1}; Freerunning {1}; Frenzy 1; Graft 1;
		Gravestorm; Hideaway 2; Impending 1—{1}; Ingest; Job select; Kicker {1}; Level up {1}; Living weapon;
		Madness {1}; Mayhem {1}; Megamorph {1}; Melee; Mentor; Miracle {1}; Mobilize 1; Modular 1; Morph {1}; Myriad;
		Ninjutsu {1}; Offspring {1}; Outlast {1}; Persist; Plot {1}; Poisonous 1; Protection from Elves; Prowess;
		Prowl {1}; Rampage 1; Ravenous; Reconfigure {1}; Recover {1}; Reinforce 1—{1}; Renown 1; Replicate {1}; Riot;
		Ripple 1; Saddle 1; Scavenge {1}; Soulbond; Soulshift 1; Spectacle {1}; Squad {1}; Start your engines!;
		Station; Storm; Sunburst; Surge {1}; Suspend 1—{1}; Toxic 1; Training; Transfigure {1}; Transmute {1};
		Tribute 1; Umbra armor; Undaunted; Undying; Unearth {1}; Unleash; Vanishing 1; Ward—Pay 9 life.; Warp {1};
		Web-slinging {1}`
	for line := range strings.SplitSeq(lines, ";") {
		line = strings.TrimSpace(line)
		form, gaps := Card(withText("Creature — Elf", line), Fixtures{})
		if gaps != nil || len(form.Abilities) == 0 {
			t.Errorf("%q has gaps %v, and %d abilities", line, gaps, len(form.Abilities))
			continue
		}
		if word := form.Abilities[0].Keyword.String(); word == "" || !strings.HasPrefix(strings.ToLower(line), word) {
			t.Errorf("%q stands for %q", line, word)
		}
		if err := program.Check(form); err != nil {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestTheEngineCanRunEachPredefinedToken(t *testing.T) {
	for _, name := range keyword.TokenNames() {
		form, gaps := Card(withText("Sorcery", "Create a "+name+" token."), Fixtures{})
		if err := program.Check(form); gaps != nil || err != nil {
			t.Errorf("%s: gaps %v, error %v", name, gaps, err)
		}
	}
}

func TestAKeywordThatCannotBeExactIsAGap(t *testing.T) {
	for _, text := range []string{
		"Elves you control have sunburst.",       // it would have to apply before they enter
		"Elves you control have cycling {1}.",    // it works only from a hand
		"Ward {X}",                               // nothing says what X is
		"Cumulative upkeep—Sacrifice two Elves.", // each payment has its own choice
		"Overload {1}",                           // there is no spell to change
		"LEVEL many\n3/3",
	} {
		if _, gaps := Card(withText("Creature — Elf", text), Fixtures{}); gaps == nil {
			t.Errorf("%q has no gap", text)
		}
	}
}

func TestAChapterThatIsAGapStillCounts(t *testing.T) {
	form, gaps := Card(withText("Enchantment — Saga", "I — You gain 7 life.\nII — Zorble."), Fixtures{})
	if read := reading.Card(form); len(gaps) != 1 || !strings.Contains(read, "reaching 2") {
		t.Errorf("gaps %v in %s", gaps, read)
	}
}
