package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// askOfTheLog explains the last line of the log that begins so.
func (r *robot) askOfTheLog(start string) {
	r.t.Helper()
	lines := slices.Clone(r.table.log.logLines())
	slices.Reverse(lines)
	i := slices.IndexFunc(lines, func(line gamelog.Line) bool { return strings.HasPrefix(line.Text, start) })
	if i < 0 {
		r.t.Fatalf("the log has no %q: %v", start, lines)
	}
	r.ClickNode(r.Must(func(n *scene.Node) bool { return n.Label == lines[i].Text && n.Rect.X > r.table.Side.X }))
	r.expectPrompt("Why did that happen?")
}

func (r *robot) expectNo(words string) {
	r.t.Helper()
	if n, found := r.Find(func(n *scene.Node) bool { return n.Kind == scene.KindText && strings.Contains(n.Label, words) }); found {
		r.t.Errorf("the screen says %q", n.Label)
	}
}

func TestWhyQuotesOnlyTheAbilityThatWasUsed(t *testing.T) {
	r := stage(t, "battlefield: [Jace Beleren], hand: [Island, Island]", "")
	r.click(r.onTable("Jace Beleren"))
	r.choose("Each player draws")
	r.askOfTheLog("Ann activates Jace Beleren")
	r.expect("Jace Beleren says: “+2: Each player draws a card.”")
	r.expectNo("−10")

	r = stage(t, "battlefield: [4 Plains], hand: [White Plume Adventurer, Plains]", "")
	r.click(r.held("White Plume Adventurer"))
	r.askOfTheLog("White Plume Adventurer triggers")
	r.expect("you take the initiative.”")
	r.expectNo("upkeep, untap")
}

func TestWhyNotRemembersABlockThatCouldNotBeMade(t *testing.T) {
	position := staged(t, "battlefield: [Grizzly Bears], hand: [Forest]", "battlefield: [Serra Angel]")
	position.Active = 1
	r := sitAt(t, position, 2)
	r.goOnTo("Choose attackers")
	r.press("button/All attack")
	r.goOnTo("Ann: Your main phase")
	r.askAbout(r.onTable("Grizzly Bears"), "Serra Angel has flying, and Grizzly Bears has neither flying nor reach.")
}

func TestACreatureThatIsExiledInsteadIsNotSaidToDie(t *testing.T) {
	r := stage(t, "battlefield: [2 Mountain], hand: [Pinecone Strike, Mountain]", "battlefield: [Grizzly Bears]")
	r.drag(r.held("Pinecone Strike"), r.onTable("Grizzly Bears"))
	r.askOfTheLog("Ben's Grizzly Bears is exiled instead of dying.")
	r.expect("took 3 damage from Pinecone Strike")
	r.expect("never reached the graveyard")
}

func TestAChoiceOfVictimNamesThePlayer(t *testing.T) {
	r := stage(t, "battlefield: [2 Mountain], hand: [Curse of the Pierced Heart]", "battlefield: [Jace Beleren]")
	r.click(r.held("Curse of the Pierced Heart"))
	r.pick(play.Seat(1).Ref())
	r.goOnTo("Curse of the Pierced Heart")
	r.expect("deals 1 damage to Ben or a planeswalker Ben controls.")
}

func TestWhyAccountsForEachCreatureThatALineSaysDied(t *testing.T) {
	r := sitAt(t, staged(t, "battlefield: [Grizzly Bears, Llanowar Elves], hand: [Forest]", "battlefield: [Serra Angel, Hill Giant]"), 2)
	r.goOnTo("Choose attackers")
	r.press("button/All attack")
	r.goOnTo("Choose blockers")
	for blocker, attacker := range map[string]string{"Serra Angel": "Grizzly Bears", "Hill Giant": "Llanowar Elves"} {
		r.drag(r.onTable(blocker), r.onTable(attacker))
	}
	r.press("primary")
	r.askOfTheLog("Ann's Grizzly Bears and Llanowar Elves die.")
	r.expect("Grizzly Bears took 4 damage from Serra Angel.")
	r.expect("Llanowar Elves took 3 damage from Hill Giant.")
}
